package dev.amble.reveal.html;

import dev.amble.common.Internal;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Finds a value by its label: the cell after or under it, a term's definition, or the text that follows it. */
@Internal
public final class Labels {
    private static final int LONGEST_LINE = 200;
    private static final int HEADER_ROWS = 3;
    private static final Pattern ORNAMENT = Pattern.compile("[\\s\\p{Z}:：·•*■□▶ㆍ|]++");
    private static final Pattern INLINE = Pattern.compile(
            "[\\s\\p{Z}|·•]*+(?:([^:：\\d]{1,30}+)[:：](?!//)|(\\p{L}[\\p{L} ]{0,20}?)[\\s\\p{Z}]++(?=[\\d\\p{Sc}])|((?i:by)) )([^|]++)");
    private static final Set<String> NO_LABELS = Words.setOf("a button option script style title caption");

    private Labels() {}

    /** Equal for the spellings of one label, whatever their case, spaces and colon. */
    public static String key(String label) {
        return ORNAMENT.matcher(label).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** The label that opens a text such as "Price: 12" or "조회 7". */
    public static Optional<String> opening(String text) {
        Matcher inline = INLINE.matcher(text);
        return text.length() <= LONGEST_LINE && inline.lookingAt() ? Optional.of(labelOf(inline)) : Optional.empty();
    }

    /** A value that is bare text comes in an element of its own, which is not part of the page. */
    static List<Element> values(Element scope, String label) {
        String wanted = key(label);
        Optional<Element> inColumn = scope.nameIs("tr") ? cellUnder(scope, wanted) : Optional.empty();
        if (inColumn.isPresent()) return List.of(inColumn.get());
        List<Element> values = new ArrayList<>();
        scope.nodeStream(TextNode.class).forEach(node -> {
            Budget.check();
            String text = node.getWholeText().strip();
            if (text.isEmpty() || text.length() > LONGEST_LINE || wanted.isEmpty() || !mayOpen(text, wanted)) return;
            if (key(text).equals(wanted)) {
                values.addAll(after(holder(node, scope)));
                return;
            }
            for (Matcher inline = INLINE.matcher(text); inline.find(); ) {
                if (key(labelOf(inline)).equals(wanted)) values.add(bare(inline.group(4)));
            }
        });
        return values;
    }

    private static boolean mayOpen(String text, String wanted) {
        char first = wanted.charAt(0);
        return text.indexOf(first) >= 0 || text.indexOf(Character.toUpperCase(first)) >= 0;
    }

    private static String labelOf(Matcher inline) {
        return Stream.of(inline.group(1), inline.group(2), inline.group(3))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow()
                .strip();
    }

    /** The header of a table's cell, if its table has a row of them. */
    public static Optional<String> header(Element cell) {
        Element row = cell.parent();
        if (row == null) return Optional.empty();
        return headerRows(row).stream()
                .filter(head -> width(head) == width(row) && (head.closest("thead") != null || isAllHeaders(head)))
                .findFirst()
                .flatMap(head -> cellAt(head, column(cell)))
                .map(Element::text)
                .filter(text -> !key(text).isEmpty());
    }

    private static Optional<Element> cellUnder(Element row, String wanted) {
        return headerRows(row).stream()
                .filter(head -> width(head) == width(row))
                .flatMap(head -> head.children().stream())
                .filter(cell -> key(cell.text()).equals(wanted))
                .findFirst()
                .flatMap(cell -> cellAt(row, column(cell)));
    }

    /** The first rows of the table, up to this one. */
    private static List<Element> headerRows(Element row) {
        Element table = row.closest("table");
        List<Element> rows = new ArrayList<>();
        for (Element part = table == null ? null : table.firstElementChild();
                part != null;
                part = part.nextElementSibling()) {
            for (Element each = part.firstElementChild(); each != null; each = each.nextElementSibling()) {
                if (each.equals(row) || rows.size() == HEADER_ROWS) return rows;
                if (each.nameIs("tr")) rows.add(each);
            }
        }
        return rows;
    }

    private static boolean isAllHeaders(Element row) {
        return row.childrenSize() > 1 && row.children().stream().allMatch(cell -> cell.nameIs("th"));
    }

    private static int span(Element cell) {
        String span = cell.attr("colspan");
        return !span.isEmpty() && span.matches("[1-9]\\d?") ? Integer.parseInt(span) : 1;
    }

    private static int width(Element row) {
        return row.children().stream().mapToInt(Labels::span).sum();
    }

    private static int column(Element cell) {
        return cell.previousElementSiblings().stream().mapToInt(Labels::span).sum();
    }

    private static Optional<Element> cellAt(Element row, int column) {
        int end = 0;
        for (Element cell : row.children()) {
            end += span(cell);
            if (column < end) return Optional.of(cell);
        }
        return Optional.empty();
    }

    /** The outermost node that holds nothing but the label. A cell stays one, although its neighbour is empty. */
    private static Node holder(TextNode label, Element scope) {
        Node holder = label;
        while (holder.parent() instanceof Element parent && !parent.equals(scope) && isAlone(holder, parent)) {
            holder = parent;
            if (NO_LABELS.contains(parent.normalName()) || parent.is("th, td, dt")) break;
        }
        return holder;
    }

    private static boolean isAlone(Node node, Element parent) {
        return parent.childNodeSize() <= 8
                && parent.childNodes().stream()
                        .allMatch(other ->
                                other.equals(node) || key(textOf(other)).isEmpty());
    }

    private static List<Element> after(Node label) {
        if (NO_LABELS.contains(label.normalName())) return List.of();
        if (label instanceof Element cell
                && cell.nameIs("th")
                && cell.parent() != null
                && isAllHeaders(cell.parent())) {
            return under(cell);
        }
        for (Node next = label.nextSibling(); next != null; next = next.nextSibling()) {
            if (next instanceof Element element && element.is("td, dd")) return withFurtherDefinitions(element);
            if (next.nameIs("dt") || next.nameIs("th")) break;
            if (key(textOf(next)).isEmpty()) continue;
            if (next instanceof Element link && link.nameIs("a")) return withFurtherLinks(link);
            return List.of(next instanceof Element element ? element : bare(textOf(next)));
        }
        return List.of();
    }

    private static List<Element> under(Element header) {
        Element table = header.closest("table");
        if (table == null) return List.of();
        return table.select("> tbody > tr").stream()
                .filter(row -> !isAllHeaders(row))
                .flatMap(row -> cellUnder(row, key(header.text())).stream())
                .toList();
    }

    private static List<Element> withFurtherDefinitions(Element first) {
        List<Element> values = new ArrayList<>(List.of(first));
        for (Element next = first.nextElementSibling();
                next != null && next.nameIs("dd");
                next = next.nextElementSibling()) {
            values.add(next);
        }
        return values;
    }

    /** As in "Tags: a, b". */
    private static List<Element> withFurtherLinks(Element first) {
        List<Element> links = new ArrayList<>(List.of(first));
        for (Node next = first.nextSibling(); next != null; next = next.nextSibling()) {
            if (next instanceof Element link && link.nameIs("a")) {
                links.add(link);
            } else if (!textOf(next).matches("[\\s,]*") || next.nameIs("br")) {
                break;
            }
        }
        return links;
    }

    private static String textOf(Node node) {
        return node instanceof TextNode text ? text.text() : node instanceof Element element ? element.text() : "";
    }

    private static Element bare(String text) {
        return new Element("span")
                .text(text.replaceFirst("^[\\s\\p{Z}:：|]++", "")
                        .replaceFirst("(?s)\\|.*|[<(\\[]\\s*$", "")
                        .strip());
    }
}
