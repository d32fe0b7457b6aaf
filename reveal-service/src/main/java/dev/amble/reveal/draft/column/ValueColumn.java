package dev.amble.reveal.draft.column;

import dev.amble.common.Internal;
import dev.amble.reveal.records.DocumentPart;
import dev.amble.reveal.records.ElementPart;
import dev.amble.reveal.records.JsonPart;
import dev.amble.reveal.records.ParsedBody;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jsoup.internal.StringUtil;
import org.jsoup.nodes.Element;

/**
 * What one selector finds in each scope.
 *
 * @param texts empty where it finds nothing
 * @param label what the site calls it, or empty
 */
@Internal
public record ValueColumn(
        String selector, List<Optional<Element>> cells, List<String> texts, String label, Optional<Meaning> meaning) {
    static ValueColumn of(String selector, Scopes scopes) {
        List<Optional<Element>> cells = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (Scopes.Scope scope : scopes.all()) {
            Optional<DocumentPart> first = ParsedBody.select(scope.part(), selector).stream()
                    .flatMap(part -> part.members().stream())
                    .filter(part -> !textOf(part).isEmpty())
                    .findFirst();
            cells.add(first.flatMap(part -> new Scopes.Scope(scope.page(), part).element()));
            texts.add(first.map(ValueColumn::textOf).orElse(""));
        }
        return new ValueColumn(selector, cells, texts, "", Optional.empty());
    }

    private static String textOf(DocumentPart part) {
        if (part instanceof JsonPart data && (data.value() instanceof Map || data.value() instanceof List)) return "";
        String text = plain(part.text());
        if (!text.isEmpty() || !(part instanceof ElementPart markup)) return text;
        return markup.element().attr(markup.element().nameIs("img") ? "src" : "datetime");
    }

    public static String plain(String text) {
        return StringUtil.normaliseWhitespace(text).strip();
    }

    /** As it is shown: a CJK letter says as much as two Latin ones. */
    public static int width(String text) {
        return text.length()
                + (int) text.chars().filter(letter -> letter >= 0x2E80).count();
    }

    public ValueColumn named(String ownLabel, Optional<Meaning> ownMeaning) {
        return new ValueColumn(selector, cells, texts, ownLabel, ownMeaning);
    }

    public ValueColumn meaning(Meaning known) {
        return named(label, Optional.of(known));
    }

    public boolean means(Meaning... any) {
        return meaning.filter(List.of(any)::contains).isPresent();
    }

    public List<String> values() {
        return texts.stream().filter(text -> !text.isEmpty()).toList();
    }

    public boolean full() {
        return !texts.contains("");
    }

    public double coverage() {
        return (double) values().size() / texts.size();
    }

    /** The share of its values that differ. */
    public double variety() {
        return (double) values().stream().distinct().count() / Math.max(1, values().size());
    }

    public boolean constant() {
        return values().size() > 1 && values().stream().distinct().count() == 1;
    }

    public double meanWidth() {
        return values().stream().mapToInt(ValueColumn::width).average().orElse(0);
    }

    public Optional<Element> firstCell() {
        return cells.stream().flatMap(Optional::stream).findFirst();
    }

    public boolean shows(String example) {
        String wanted = plain(example).toLowerCase(Locale.ROOT);
        return texts.stream().anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(wanted));
    }
}
