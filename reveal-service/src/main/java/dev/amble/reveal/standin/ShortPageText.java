package dev.amble.reveal.standin;

import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.MainText;
import dev.amble.reveal.html.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeTraversor;

/**
 * The main content of a very short page. Error pages are short, so a longer page is never taken for one and is not read
 * to its end.
 *
 * @param headlines the parts of the title, and the top headings
 * @param lines its text outside links, block by block
 * @param asksPassword whether it has a password field
 */
record ShortPageText(List<String> headlines, List<String> lines, int links, int pictures, boolean asksPassword) {
    private static final int MOST_TEXT = 400;
    private static final int MOST_LINKS = 60;
    private static final int MOST_PICTURES = 4;
    private static final Pattern TITLE_PARTS = Pattern.compile("\\s+[-–—·»>]\\s+|\\s*(\\||::)\\s*");
    private static final Set<String> INVISIBLE = Words.setOf("head script style noscript template select svg");

    static Optional<ShortPageText> at(Html page) {
        return page.once(ShortPageText.class, ShortPageText::read);
    }

    private static Optional<ShortPageText> read(Html page) {
        var collector = new Collector(new MainText(page));
        collector.walk(page.document());
        if (collector.tooMuch()) return Optional.empty();
        collector.endLine();
        List<String> headlines = new ArrayList<>(
                List.of(TITLE_PARTS.split(Html.caption(page.document().title()))));
        headlines.addAll(collector.headings);
        return Optional.of(new ShortPageText(
                headlines, collector.lines, collector.links, collector.pictures, collector.asksPassword));
    }

    int length() {
        return lines.stream().mapToInt(String::length).sum();
    }

    private static final class Collector implements NodeFilter {
        private final MainText main;
        private final List<String> lines = new ArrayList<>();
        private final List<String> headings = new ArrayList<>();
        private final StringBuilder line = new StringBuilder();
        private int length;
        private int links;
        private int openLinks;
        private int pictures;
        private boolean asksPassword;

        Collector(MainText main) {
            this.main = main;
        }

        void walk(Element root) {
            NodeTraversor.filter(this, root);
        }

        boolean tooMuch() {
            return length > MOST_TEXT || links > MOST_LINKS || pictures > MOST_PICTURES;
        }

        @Override
        public FilterResult head(Node node, int depth) {
            if (node instanceof TextNode text && openLinks == 0) {
                String words = text.getWholeText().strip();
                length += words.length();
                if (!tooMuch()) line.append(text.text());
            } else if (node instanceof Element element) {
                if (INVISIBLE.contains(element.normalName()) || main.leavesOut(element)) {
                    return FilterResult.SKIP_ENTIRELY;
                }
                open(element);
            }
            return tooMuch() ? FilterResult.STOP : FilterResult.CONTINUE;
        }

        @Override
        public FilterResult tail(Node node, int depth) {
            if (!(node instanceof Element element)) return FilterResult.CONTINUE;
            if (isLink(element)) openLinks--;
            if (element.nameIs("h1") && !line.isEmpty()) {
                headings.add(line.toString().strip());
            }
            if (element.isBlock()) endLine();
            return FilterResult.CONTINUE;
        }

        private void open(Element element) {
            if (element.isBlock() || element.nameIs("br")) endLine();
            if (isLink(element)) {
                links++;
                openLinks++;
            }
            if (element.nameIs("img")) pictures++;
            asksPassword |= element.nameIs("input") && element.attr("type").equalsIgnoreCase("password");
        }

        private static boolean isLink(Element element) {
            return element.nameIs("a") && element.hasAttr("href");
        }

        void endLine() {
            if (line.isEmpty()) return;
            String text = line.toString().strip();
            if (!text.isEmpty()) lines.add(text);
            line.setLength(0);
        }
    }
}
