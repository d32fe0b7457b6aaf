package dev.amble.reveal.records;

import dev.amble.reveal.html.MarkupParser;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.limit.Budget;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** An element's text with its line breaks, and an empty line between its paragraphs. */
final class Paragraphs implements NodeVisitor {
    private static final Set<String> PARAGRAPHS =
            Words.setOf("p h1 h2 h3 h4 h5 h6 blockquote pre ul ol dl table figure hr");
    private static final Pattern MARKUP = Pattern.compile("(?i)</(p|div|li|a|span)>|<br\\s*/?>");
    private static final Pattern SPACES = Pattern.compile("[\\s\\u00A0]++");

    private final StringBuilder text = new StringBuilder();
    private int breaks;
    private boolean space;
    private int preformatted;

    private Paragraphs() {}

    static String of(Element element) {
        var paragraphs = new Paragraphs();
        element.traverse(paragraphs);
        return paragraphs.text.toString();
    }

    /** For a value of JSON or a feed, which may itself be HTML. */
    static String of(String value) {
        return MARKUP.matcher(value).find()
                ? Budget.within(() -> of(MarkupParser.html("<body>" + value, "").body()))
                : value.replace("\r\n", "\n");
    }

    @Override
    public void head(Node node, int depth) {
        Budget.check();
        if (node instanceof TextNode words) {
            add(words.getWholeText());
        } else if (node.nameIs("br")) {
            breaks++;
        } else if (node instanceof Element element) {
            if (element.nameIs("pre")) preformatted++;
            edge(element);
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (node.nameIs("pre")) preformatted--;
        if (node instanceof Element element && !element.nameIs("br")) edge(element);
    }

    private void edge(Element element) {
        if (element.nameIs("td") || element.nameIs("th")) {
            space = true;
        } else if (PARAGRAPHS.contains(element.normalName())) {
            breaks = 2;
        } else if (element.isBlock() && !element.is("ins, del, button, script, style")) {
            breaks = Math.max(1, breaks);
        }
    }

    private void add(String written) {
        String words = preformatted > 0
                ? written.replace("\r\n", "\n")
                : SPACES.matcher(written).replaceAll(" ");
        String kept = preformatted > 0 ? words : words.strip();
        if (!kept.isEmpty()) {
            if (!text.isEmpty()) {
                text.append(breaks > 0 ? "\n".repeat(Math.min(2, breaks)) : space || opensApart(words) ? " " : "");
            }
            text.append(kept);
            breaks = 0;
            space = false;
        }
        space |= preformatted == 0 && words.endsWith(" ");
    }

    private boolean opensApart(String words) {
        return preformatted == 0 && words.startsWith(" ");
    }
}
