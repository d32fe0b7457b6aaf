package dev.amble.reveal.draft.list;

import dev.amble.common.Internal;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.Selector;
import dev.amble.common.text.Json;
import dev.amble.reveal.draft.column.DataColumns;
import dev.amble.reveal.draft.column.MarkupColumns;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.records.DocumentPart;
import dev.amble.reveal.records.JsonPart;
import dev.amble.reveal.records.ParsedBody;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list that a page has.
 *
 * @param score higher for one that is more likely to be what the page is about
 */
@Internal
public record FoundList(
        ParsedBody page, Form form, String item, @Nullable LinkSpec link, double score, Standing standing) {
    private static final int MOST_COMPARED = 40;

    public enum Form {
        MARKUP,
        FEED,
        JSON
    }

    public enum Standing {
        /** Its entries have what menus and tag clouds lack: dates, prices, headings or long titles. */
        CONVINCING,
        PLAIN,
        /** It stands in a margin or a widget. */
        ASIDE
    }

    public boolean convincing() {
        return standing == Standing.CONVINCING;
    }

    public List<DocumentPart> entries() {
        return entriesOn(page);
    }

    public List<DocumentPart> entriesOn(ParsedBody other) {
        return other.items(new Selector(item));
    }

    /** The first entries of each of these pages. */
    public Scopes scopes(List<ParsedBody> pages) {
        return new Scopes(pages.stream()
                .flatMap(each ->
                        entriesOn(each).stream().limit(MOST_COMPARED).map(entry -> new Scopes.Scope(each, entry)))
                .toList());
    }

    public List<ValueColumn> columns(Scopes entries) {
        return switch (form) {
            case MARKUP -> MarkupColumns.of(entries, (index, element) -> true, element -> true);
            case FEED -> DataColumns.ofFeed(entries);
            case JSON -> DataColumns.ofJson(entries);
        };
    }

    /** All that an entry shows, as one line. */
    public static String textOf(DocumentPart entry) {
        return entry instanceof JsonPart data ? Json.write(data.value()) : ValueColumn.plain(entry.text());
    }

    public FoundList withLink(@Nullable LinkSpec other) {
        return new FoundList(page, form, item, other, score, standing);
    }

    public FoundList on(ParsedBody other) {
        return new FoundList(other, form, item, link, score, standing);
    }

    public static LinkSpec linkBy(String selector) {
        return new LinkSpec(new Selector(selector), null, null, "GET", null);
    }
}
