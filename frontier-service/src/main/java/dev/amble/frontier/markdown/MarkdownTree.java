package dev.amble.frontier.markdown;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;
import org.jsoup.nodes.Element;

/** Turns HTML's blocks into those of Markdown. The library's renderer then does all escaping and indenting. */
record MarkdownTree(UnaryOperator<String> addresses) {
    private static final Set<String> CONTAINERS = Set.of(
            "body",
            "div",
            "section",
            "article",
            "main",
            "aside",
            "header",
            "footer",
            "nav",
            "form",
            "center",
            "td",
            "th",
            "tr",
            "tbody",
            "thead",
            "tfoot",
            "table",
            "ul",
            "ol",
            "menu",
            "dl",
            "dd",
            "figure",
            "details",
            "fieldset",
            "hgroup");
    private static final Set<String> OTHER_BLOCKS = Set.of(
            "p",
            "h1",
            "h2",
            "h3",
            "h4",
            "h5",
            "h6",
            "pre",
            "blockquote",
            "li",
            "dt",
            "hr",
            "figcaption",
            "caption",
            "summary",
            "address",
            "legend");
    private static final Pattern LANGUAGE = Pattern.compile("\\b(?:language|lang|highlight)-([\\w+#]+)");
    private static final int MOST_COLUMNS = 100;

    static boolean isContainer(Element element) {
        return CONTAINERS.contains(element.normalName()) || element.normalName().contains("-");
    }

    static boolean isBlock(Element element) {
        return CONTAINERS.contains(element.normalName()) || OTHER_BLOCKS.contains(element.normalName());
    }

    /** Adds the element's content to {@code parent}. Text between its blocks becomes paragraphs. */
    Node blocks(Element element, Node parent) {
        var line = new InlineText(addresses);
        for (org.jsoup.nodes.Node child : element.childNodes()) {
            if (child instanceof Element inner
                    && (isBlock(inner) || inner.stream().anyMatch(MarkdownTree::isBlock))) {
                line.endAs(new Paragraph(), parent);
                block(inner, parent);
            } else {
                line.add(child);
            }
        }
        line.endAs(new Paragraph(), parent);
        return parent;
    }

    private void block(Element element, Node parent) {
        switch (element.normalName()) {
            case "h1", "h2", "h3", "h4", "h5", "h6" -> heading(element, parent);
            case "pre" -> parent.appendChild(code(element));
            case "hr" -> parent.appendChild(new ThematicBreak());
            case "blockquote" -> appendUnlessEmpty(blocks(element, new BlockQuote()), parent);
            case "ul", "ol", "menu" -> appendUnlessEmpty(list(element), parent);
            case "table" -> table(element, parent);
            case "a" -> blocks(withLinkInside(element), parent);
            default -> blocks(element, parent);
        }
    }

    private void heading(Element element, Node parent) {
        var heading = new Heading();
        heading.setLevel(element.normalName().charAt(1) - '0');
        element.select("a[href^=#]").forEach(anchor -> {
            if (anchor.text().codePoints().noneMatch(Character::isLetterOrDigit)) anchor.remove();
            else anchor.unwrap();
        });
        InlineText.oneLine(element, addresses).endAs(heading, parent);
    }

    /** Markdown has no link round blocks, so a card's link moves to its heading. */
    private static Element withLinkInside(Element card) {
        Element label = card.selectFirst("h1, h2, h3, h4, h5, h6, p");
        if (label != null && card.hasAttr("href")) {
            label.appendChild(new Element("a").attr("href", card.attr("href")).appendChildren(label.childNodesCopy()));
            while (label.childNodeSize() > 1) label.childNode(0).remove();
        }
        return card;
    }

    private static Node code(Element pre) {
        var code = new FencedCodeBlock();
        String text =
                pre.wholeText().replace('\u00A0', ' ').replace("\r\n", "\n").stripTrailing();
        code.setLiteral(text + "\n");
        Stream.concat(
                        pre.select("code").stream().limit(1),
                        Stream.concat(Stream.of(pre), pre.parents().stream().limit(2)))
                .flatMap(element -> LANGUAGE.matcher(element.className()).results())
                .findFirst()
                .ifPresent(language -> code.setInfo(language.group(1)));
        return code;
    }

    private Node list(Element element) {
        ListBlock list = new BulletList();
        if (element.nameIs("ol")) {
            var numbered = new OrderedList();
            if (element.attr("start").matches("\\d{1,6}")) {
                numbered.setMarkerStartNumber(Integer.valueOf(element.attr("start")));
            }
            list = numbered;
        }
        list.setTight(element.select("> li > p + p, > li > pre, > li > table").isEmpty());
        for (Element item : element.children()) {
            var holder = new ListItem();
            block(item, holder);
            appendUnlessEmpty(holder, list);
        }
        return list;
    }

    /** A table that lays out a page, or holds code, becomes its cells' content. */
    private void table(Element table, Node parent) {
        List<Element> rows = table.select("> tr, > * > tr");
        int columns = Math.min(
                MOST_COLUMNS,
                rows.stream().mapToInt(Element::childrenSize).max().orElse(0));
        if (rows.size() < 2
                || columns < 2
                || !table.select("td table, td pre, td h1, td h2, td h3").isEmpty()) {
            blocks(table, parent);
            return;
        }
        table.select("> caption").forEach(caption -> blocks(caption, parent));
        var block = new TableBlock();
        block.appendChild(new TableHead());
        block.appendChild(new TableBody());
        for (Element row : rows) {
            Node section = row.equals(rows.get(0)) ? block.getFirstChild() : block.getLastChild();
            section.appendChild(row(row, columns));
        }
        parent.appendChild(block);
    }

    private Node row(Element row, int columns) {
        var cells = new TableRow();
        int filled = 0;
        for (Element cell : row.children()) {
            int spanEnd =
                    filled + (cell.attr("colspan").matches("[1-9]\\d?") ? Integer.parseInt(cell.attr("colspan")) : 1);
            if (InlineText.oneLine(cell, addresses).endAs(new TableCell(), cells)) filled++;
            for (; filled < Math.min(spanEnd, columns); filled++) cells.appendChild(new TableCell());
        }
        for (; filled < columns; filled++) cells.appendChild(new TableCell());
        return cells;
    }

    private static void appendUnlessEmpty(Node node, Node parent) {
        if (node.getFirstChild() != null) parent.appendChild(node);
    }
}
