package dev.amble.reveal.records;

import dev.amble.common.message.Entry;
import dev.amble.common.message.Match;
import dev.amble.common.text.Json;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects one entry's problems and, for {@code amble check}, what each selector matched. */
final class EntryProblems {
    private static final int LONGEST_QUOTE = 80;

    private final boolean explain;
    private final List<String> problems = new ArrayList<>();
    private final List<Match> matches = new ArrayList<>();

    EntryProblems(boolean explain) {
        this.explain = explain;
    }

    void add(String key, Object selector, String phrase) {
        String problem = key + " (" + selector + "): " + phrase;
        Budget.hold(2L * problem.length());
        problems.add(problem);
    }

    void addAll(Entry entry) {
        problems.addAll(entry.problems());
        matches.addAll(entry.matches());
    }

    void matched(String key, Object selector, List<DocumentPart> found, @Nullable Object value) {
        if (explain) {
            Budget.hold(1000);
            String text = found.isEmpty()
                    ? null
                    : shorten(
                            found.get(0) instanceof JsonPart data && !(data.value() instanceof String)
                                    ? Json.write(data.value())
                                    : found.get(0).text());
            matches.add(new Match(
                    key,
                    selector.toString(),
                    found.size(),
                    text,
                    value == null ? null : Html.caption(value.toString())));
        }
    }

    List<String> problems() {
        return List.copyOf(problems);
    }

    List<Match> matches() {
        return List.copyOf(matches);
    }

    static String quote(String text) {
        return '"' + shorten(text) + '"';
    }

    private static String shorten(String text) {
        String line = FieldExtractor.storable(Html.caption(text));
        return line.codePointCount(0, line.length()) > LONGEST_QUOTE
                ? line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTE)) + "..."
                : line;
    }
}
