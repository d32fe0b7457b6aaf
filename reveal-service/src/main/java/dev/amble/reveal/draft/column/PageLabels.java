package dev.amble.reveal.draft.column;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.reveal.html.Labels;
import dev.amble.reveal.limit.Budget;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Finds the texts that may be labels: headers, terms, and short words before a value. */
@Internal
public final class PageLabels {
    private static final int LONGEST = 30;
    private static final int MOST = 60;
    private static final Pattern SPELLABLE = Pattern.compile("(?:[^()$@,]|\\([^()$@]*+\\))++");
    private static final Pattern MARKED =
            Pattern.compile("(?i).*(label|sound_only|sr-only|screen-reader|blind|visually).*");

    private static final Pattern OF_ANOTHER_ENTRY =
            Pattern.compile("(?i)(prev|previous|next|older|newer)\\b.*|(이전|다음|윗|아랫) ?글.*");

    private PageLabels() {}

    /** In page order, without their colons. */
    public static Set<String> in(Element root, Predicate<Element> wanted) {
        Stream<String> headers = root.nameIs("tr")
                ? root.children().stream().flatMap(cell -> Labels.header(cell).stream())
                : Stream.empty();
        Stream<String> inline = root.nodeStream(TextNode.class)
                .filter(node -> !node.isBlank() && wanted.test(requireNonNull(node.parent())))
                .flatMap(node -> labelIn(node).stream());
        return Stream.concat(headers, inline)
                .map(label -> ValueColumn.plain(label).replaceAll("^[^\\p{L}#]+|[\\s:：]+$", ""))
                .filter(label ->
                        label.length() <= LONGEST && SPELLABLE.matcher(label).matches())
                .filter(label -> !OF_ANOTHER_ENTRY.matcher(label).matches())
                .distinct()
                .limit(MOST)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public static String selector(String label) {
        return "label(" + label + ")";
    }

    private static Optional<String> labelIn(TextNode node) {
        Budget.check();
        String text = node.text().strip();
        Element parent = (Element) requireNonNull(node.parent());
        boolean isLabel = text.length() <= LONGEST
                && (text.matches("\\D+[:：]")
                        || Stream.concat(Stream.of(parent), Stream.ofNullable(parent.parent()))
                                .anyMatch(PageLabels::holdsLabel)
                        || Meaning.ofLabel(text).isPresent());
        if (isLabel && !text.matches(".*\\d.*")) return Optional.of(text);
        return Labels.opening(text)
                .filter(label -> text.matches("(?s)\\D{1,30}[:：].*")
                        || Meaning.ofLabel(label)
                                .filter(meaning -> meaning.compareTo(Meaning.PRICE) <= 0)
                                .isPresent()
                        || isAmount(text, label));
    }

    private static boolean holdsLabel(Element element) {
        return element.nameIs("dt") || element.nameIs("th") || element.nameIs("label") || isMarked(element);
    }

    /** Whether its class calls it a label, or shows it to screen readers only. */
    public static boolean isMarked(Element element) {
        return MARKED.matcher(element.className()).matches();
    }

    private static boolean isAmount(String text, String label) {
        return Typing.PRICE
                .matcher(text.substring(text.indexOf(label) + label.length()).strip())
                .matches();
    }
}
