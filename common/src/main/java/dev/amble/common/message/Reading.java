package dev.amble.common.message;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.Internal;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.ListSpec;
import dev.amble.common.media.FileTypes;
import dev.amble.common.url.WebUrl;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Instructions for parsing a body. Any reading may also give {@link Finding.Unusable}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Reading {

    /**
     * Gives {@link Finding.Page}; {@link Finding.SignedOut} if the CSS selector {@code signedOut} matches; or {@link
     * Finding.Sitemap} if the URL is a sitemap or a feed.
     *
     * @param asked the URL first requested, if it redirected
     * @param withAssets whether to list what the page needs in order to be shown
     */
    record Page(
            boolean withSitemaps,
            @Nullable String signedOut,
            boolean withGist,
            @Nullable WebUrl asked,
            boolean withAssets)
            implements Reading {
        public Page(boolean withSitemaps, @Nullable String signedOut, boolean withGist, @Nullable WebUrl asked) {
            this(withSitemaps, signedOut, withGist, asked, false);
        }

        public Page(boolean withSitemaps, @Nullable String signedOut) {
            this(withSitemaps, signedOut, false, null);
        }
    }

    /** Gives {@link Finding.Sitemap}. */
    record Sitemap() implements Reading {}

    /** Gives {@link Finding.Gallery} or {@link Finding.SignedOut}; or {@link Finding.Picture}, if the URL is one. */
    record Gallery(
            @Nullable String select, int minPx, @Nullable String signedOut, List<String> keep) implements Reading {
        /** Earlier releases wrote no {@code keep}. */
        public Gallery {
            keep = requireNonNullElse(keep, List.of());
        }

        public Gallery(@Nullable String select, int minPx, @Nullable String signedOut) {
            this(select, minPx, signedOut, List.of());
        }
    }

    /**
     * Reads a possible original of {@code shown}. Gives {@link Finding.Picture} or {@link Finding.Detail}, depending on
     * the bytes.
     *
     * @param asAlbum how to read a page that turns out to be an album, if the run's depth allows
     */
    record Original(
            WebUrl shown,
            @Nullable Gallery asAlbum,
            @Nullable String signedOut) implements Reading {}

    /**
     * A page of a list, fetched by {@code request}. Gives {@link Finding.Listing} or {@link Finding.SignedOut}.
     *
     * @param parent the fields of the parent record
     */
    record Listing(ListSpec list, Request request, ObjectNode parent, Context context) implements Reading {}

    /** An entry's own page. Gives {@link Finding.Filled} or {@link Finding.SignedOut}. */
    record Fields(ListSpec list, Entry entry, ObjectNode parent, Context context) implements Reading {}

    /**
     * One more sample for a draft or a repair, fetched by {@code request}. Gives {@link Finding.Inspected}.
     *
     * @param last whether no other sample is due, so that it is time to reason from them all
     */
    @Internal
    record Inspect(
            Inquiry inquiry, List<Sample> samples, Request request, boolean last, int requestsLeft, Context context)
            implements Reading {
        public Inspect with(List<Sample> more, int spent) {
            List<Sample> all = Stream.concat(samples.stream(), more.stream()).toList();
            return new Inspect(inquiry, all, request, last, requestsLeft - spent, context);
        }
    }

    /** @param explain whether to report what each selector matched */
    record Context(ZoneId zone, @Nullable String signedOut, boolean explain) {}

    /** A style sheet of {@code page}. Gives {@link Finding.Gallery}, with the backgrounds that it gives that page. */
    @Internal
    record StyleSheet(Document page, Gallery gallery) implements Reading {}

    /** Something that a page needs in order to be shown. Gives {@link Finding.File}. */
    @Internal
    record Asset() implements Reading {}

    /**
     * Gives {@link Finding.File}, or {@link Finding.FileLinks} for a page or a feed. The fetcher reads it too.
     *
     * @param resume what the store already holds of the file
     */
    @Internal
    record Files(
            FileTypes types,
            long maxSize,
            @Nullable Download resume,
            @Nullable String signedOut) implements Reading {}
}
