"""Scores Markdown beside Mozilla's Readability, by the words that each shares with the true text."""

import gzip
import json
import random
import re
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

HERE = Path(__file__).resolve().parent
HEXO = "hexo hexo-generator-archive hexo-generator-category hexo-generator-index hexo-renderer-ejs hexo-renderer-marked hexo-theme-landscape"

# For each generator: its own files, a post's path, a post's head, and the command that writes www/.
GENERATORS = {
    "MkDocs Material": ({"mkdocs.yml": "site_name: Notes\nsite_dir: www\ntheme: material\n", "docs/index.md": "# Notes\n"},
                        "docs/{slug}.md", "# {title}\n\n", "mkdocs build"),
    "Jekyll": ({"_config.yml": "title: Notes\ndescription: Notes on licences.\ntheme: minima\n", "index.md": "---\nlayout: home\n---\n"},
               "_posts/{date}-{slug}.md", "---\nlayout: post\ntitle: {title}\n---\n", "jekyll build -d www"),
    "Pelican": ({"conf.py": "SITENAME = 'Notes'\nAUTHOR = 'Owner'\nTIMEZONE = 'UTC'\nSLUGIFY_SOURCE = 'basename'\n"},
                "content/{slug}.md", "Title: {title}\nDate: {date}\n\n", "pelican content -s conf.py -o www"),
    "Hexo": ({"package.json": json.dumps({"hexo": {"version": ""}, "dependencies": dict.fromkeys(HEXO.split(), "*")}), "_config.yml": "title: Notes\npublic_dir: www\n"},
             "source/_posts/{slug}.md", "---\ntitle: {title}\ndate: {date}\n---\n", 'ln -s "$(npm root -g)" node_modules && node node_modules/hexo/bin/hexo generate'),
}


def words(markdown):
    without_addresses = re.sub(r"!\[[^\]]*\]\(\S*\)|\]\(\S*\)|(?m:^```\w+$)", " ", markdown)
    return Counter(re.findall(r"\w+", without_addresses.lower()))


def f1(found, truth):
    found, truth = words(found), words(truth)
    return 2 * (found & truth).total() / (found.total() + truth.total()) if found or truth else 1


def extract(arguments, sites):
    """Gives each extractor's text for each page. `sites` is a list of lists of files."""
    listing = "".join("\t".join(map(str, pages)) + "\n" for pages in sites)
    distribution = (arguments.amble.parent / "target/amble/current").resolve()
    class_path = f"{(distribution / 'libraries').read_text().strip()}:{distribution}/app/*"
    modules = subprocess.run(["npm", "root", "-g"], capture_output=True, text=True).stdout.strip()
    commands = {"Amble": ["java", "-cp", class_path, HERE / "MainTexts.java"], "Readability": ["env", f"NODE_PATH={modules}", "node", HERE / "readability.js"]}
    for name, command in commands.items():
        lines = subprocess.run(command, input=listing, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.split("\n")[:-1]
        yield name, dict(zip((page for pages in sites for page in pages), map(json.loads, lines), strict=True))


def report(arguments, sites, groups_and_truths):
    for name, texts in extract(arguments, sites):
        scores = defaultdict(list)
        for page, (groups, truth) in groups_and_truths.items():
            score = f1(texts[page], truth)
            for group in ("all", *groups):
                scores[group].append(score)
        print(name, "; ".join(f"{group} {mean(each):.3f} ({len(each)})" for group, each in sorted(scores.items())), flush=True)


def posts():
    """Twelve posts of one to twelve parts, whose sentences come from Debian's licence texts."""
    text = " ".join(" ".join(Path("/usr/share/common-licenses", name).read_text().split()) for name in ("GPL-3", "Apache-2.0", "MPL-2.0", "GFDL-1.3"))
    sentences = sorted(set(re.findall(r"[A-Z][A-Za-z ,]{30,240}\.", text)))
    draw = random.Random(1)

    def phrase():
        return " ".join(re.findall(r"[A-Za-z]+", draw.choice(sentences))[:4])

    parts = [
        lambda: " ".join(draw.sample(sentences, 3)),
        lambda: f"## {phrase()}\n\n{draw.choice(sentences)} See [{phrase()}](https://example.com/).",
        lambda: "\n".join(f"- {phrase()}" for _ in range(3)),
        lambda: f"```\n{phrase().lower()}\n  {phrase().lower()}\n```",
        lambda: "| Term | Meaning |\n|---|---|\n" + "\n".join(f"| {phrase()} | {phrase()} |" for _ in range(2)),
        lambda: "\n".join(f"- [{phrase()}](https://example.com/{n})" for n in range(4)),
    ]
    for number in range(1, 13):
        body = "\n\n".join([parts[0](), *(draw.choice(parts)() for _ in range(number - 1))])
        yield {"slug": f"note-{number:02}", "date": f"2020-01-{number:02}", "title": phrase(), "body": body + "\n"}


def generators(arguments, scratch, processes):
    sites, truths = [], {}
    for name, (files, path, head, command) in GENERATORS.items():
        folder = scratch / name.split()[0]
        for file, text in (files | {path.format(**post): head.format(**post) + post["body"] for post in posts()}).items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(text)
        subprocess.run(command, shell=True, cwd=folder, check=True, capture_output=True)
        sites.append(sorted((folder / "www").rglob("*.html")))
        for post in posts():
            truths[next(page for page in sites[-1] if post["slug"] in str(page))] = ([name], post["title"] + "\n" + post["body"])
    report(arguments, sites, truths)


def wcxb(arguments, scratch, processes):
    truths = {}
    for number, file in enumerate(sorted((arguments.split / "ground-truth").glob("*.json"))):
        page, labels = scratch / f"{file.stem}.html", json.loads(file.read_text())
        page.write_bytes(gzip.decompress((arguments.split / "html" / f"{file.stem}.html.gz").read_bytes()))
        truths[page] = (["used in tuning" if number % 3 == 0 else "not used"], labels["ground_truth"].get("main_content") or "")
    report(arguments, [[page] for page in truths], truths)
