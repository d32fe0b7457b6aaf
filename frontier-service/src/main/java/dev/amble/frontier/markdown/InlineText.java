package dev.amble.frontier.markdown;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Collects one paragraph, heading or cell. Spaces are held back, since Markdown allows none just inside a marker. */
final class InlineText {
    private final UnaryOperator<String> addresses;
    private Node line = new Paragraph();
    private boolean keepsBreaks = true;
    private Gap gap = Gap.NONE;

    private enum Gap {
        NONE,
        SPACE,
        BREAK
    }

    /** @param addresses gives what to write for a link's or picture's address, or nothing to leave it out */
    InlineText(UnaryOperator<String> addresses) {
        this.addresses = addresses;
    }

    static InlineText oneLine(Element element, UnaryOperator<String> addresses) {
        var text = new InlineText(addresses);
        text.keepsBreaks = false;
        element.childNodes().forEach(text::add);
        return text;
    }

    void add(org.jsoup.nodes.Node html) {
        add(html, line);
    }

    /** Moves what has been collected into {@code holder}, and that into {@code parent}. False if there was nothing. */
    boolean endAs(Node holder, Node parent) {
        boolean any = line.getFirstChild() != null;
        while (line.getFirstChild() != null) holder.appendChild(line.getFirstChild());
        if (any) parent.appendChild(holder);
        gap = Gap.NONE;
        return any;
    }

    private void add(org.jsoup.nodes.Node html, Node into) {
        if (html instanceof TextNode text) words(text.text(), into, Text::new);
        if (!(html instanceof Element element)) return;
        switch (element.normalName()) {
            case "br" -> gap = keepsBreaks ? Gap.BREAK : Gap.SPACE;
            case "code", "kbd", "samp", "tt" -> words(element.text(), into, Code::new);
            case "img" -> picture(element, into);
            case "em", "i" -> wrap(element, new Emphasis(), into);
            case "strong", "b" -> wrap(element, new StrongEmphasis(), into);
            case "a" -> {
                String target = addresses.apply(element.attr("href"));
                wrap(element, target.isEmpty() ? null : new Link(target, null), into);
            }
            default -> {
                if (MarkdownTree.isBlock(element)) space();
                wrap(element, null, into);
                if (MarkdownTree.isBlock(element)) space();
            }
        }
    }

    private void words(String text, Node into, Function<String, Node> kind) {
        if (text.startsWith(" ")) space();
        if (!text.isBlank()) append(kind.apply(text.strip()), into);
        if (text.endsWith(" ")) space();
    }

    private void picture(Element image, Node into) {
        String source = addresses.apply(image.attr(image.hasAttr("data-src") ? "data-src" : "src"));
        if (source.isEmpty() || image.attr("width").matches("[01]")) return;
        var picture = new Image(source, null);
        picture.appendChild(new Text(image.attr("alt").replaceAll("\\s+", " ").strip()));
        append(picture, into);
    }

    /** A marker inside one of its own kind is left out. */
    private void wrap(Element element, @Nullable Node marker, Node into) {
        if (marker == null || marker.getClass().isInstance(into)) {
            element.childNodes().forEach(child -> add(child, into));
            return;
        }
        into.appendChild(marker);
        element.childNodes().forEach(child -> add(child, marker));
        if (marker.getFirstChild() == null) marker.unlink();
    }

    /** The gap goes before the markers that open with this node. */
    private void append(Node node, Node into) {
        into.appendChild(node);
        Node opened = node;
        while (opened.getPrevious() == null && !opened.getParent().equals(line)) opened = opened.getParent();
        if (opened.getPrevious() != null && gap != Gap.NONE) {
            opened.insertBefore(gap == Gap.BREAK ? new HardLineBreak() : new Text(" "));
        }
        gap = Gap.NONE;
    }

    private void space() {
        if (gap == Gap.NONE) gap = Gap.SPACE;
    }
}
