// Reads lines of tab-separated files, and prints the title and text that Readability finds in each, as a JSON string.
// It needs: npm install -g @mozilla/readability linkedom
const fs = require("fs");
const { Readability } = require("@mozilla/readability");
const { parseHTML } = require("linkedom");

for (const file of fs.readFileSync(0, "utf8").split(/[\t\n]/).filter(Boolean)) {
  let article = null;
  try {
    article = new Readability(parseHTML(fs.readFileSync(file, "utf8")).document, { serializer: (node) => node }).parse();
  } catch (fault) {
    console.error(`Readability failed on ${file}: ${fault.message}`);
  }
  // Its own textContent joins the words of neighbouring blocks, which would count against it.
  article?.content.querySelectorAll("p, li, td, th, div, br, pre, h1, h2, h3, h4").forEach((block) => block.after(" "));
  console.log(JSON.stringify(article ? `${article.title}\n${article.content.textContent}` : ""));
}
