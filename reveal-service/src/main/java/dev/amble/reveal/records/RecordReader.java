package dev.amble.reveal.records;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the pages of a records job. Whatever is wrong with one entry becomes a problem of that entry. */
public final class RecordReader {
    private final Clock clock;
    private final Clock captured;

    public RecordReader(Clock clock) {
        this.clock = clock;
        this.captured = clock;
    }

    /** {@code {today}} in a link is the day of the request. "3 hours ago" counts from when the body was first captured. */
    @Internal
    public RecordReader(Instant requestedAt, Instant capturedAt) {
        this.clock = Clock.fixed(requestedAt, ZoneOffset.UTC);
        this.captured = Clock.fixed(capturedAt, ZoneOffset.UTC);
    }

    /** Throws {@link UnreadableException} where the page is not even the kind of document that holds the list. */
    public Finding.Listing listing(Reading.Listing reading, Text text, WebUrl url) {
        return listing(reading, text, url, null);
    }

    /** The same, for an answer whose Link header may name the next page. */
    @Internal
    public Finding.Listing listing(Reading.Listing reading, Text text, WebUrl url, @Nullable WebUrl next) {
        var page = new WholeDocument(text, url, next);
        return extraction(page, reading.request(), reading.context()).listing(reading.list(), page, reading.parent());
    }

    public Finding.Filled fields(Reading.Fields reading, Text text, WebUrl url) {
        var page = new WholeDocument(text, url, null);
        Request asked = requireNonNull(reading.entry().link(), "only an entry with a link has a page");
        Entry entry = extraction(page, asked, reading.context()).filled(reading.list(), reading.entry());
        return new Finding.Filled(entry, page.scripted());
    }

    /** With {@code pageParam}, an empty response means that the list has ended. */
    public static Optional<Finding> pastLastPage(Reading reading) {
        if (!(reading instanceof Reading.Listing listing) || listing.list().pageParam() == null) {
            return Optional.empty();
        }
        String item = String.valueOf(listing.list().item());
        return Optional.of(new Finding.Listing(listing.list().name(), item, List.of(), null, List.of(), false));
    }

    private ListExtractor extraction(WholeDocument page, Request asked, Reading.Context context) {
        return new ListExtractor(
                page, asked, clock.instant().atZone(context.zone()), captured.instant(), context.explain());
    }
}
