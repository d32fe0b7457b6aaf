package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.job.ListSpec;
import dev.amble.common.url.WebUrl;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What the frontier wants to know of a body. Any reading may also end in {@link Finding.Unusable}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Reading {

    /**
     * Gives {@link Finding.Page}, or {@link Finding.SignedOut} where the CSS selector {@code signedOut} matches; or
     * {@link Finding.Sitemap}, if the URL is a sitemap or a feed.
     *
     * @param asked where the task set out, if redirects have led it elsewhere
     */
    record Page(
            boolean withSitemaps,
            @Nullable String signedOut,
            boolean withGist,
            @Nullable WebUrl asked) implements Reading {
        public Page(boolean withSitemaps, @Nullable String signedOut) {
            this(withSitemaps, signedOut, false, null);
        }
    }

    /** Gives {@link Finding.Sitemap}. */
    record Sitemap() implements Reading {}

    /** Gives {@link Finding.Gallery} or {@link Finding.SignedOut}; or {@link Finding.Picture}, if the URL is one. */
    record Gallery(
            @Nullable String select, int minPx, @Nullable String signedOut) implements Reading {}

    /**
     * A step towards the original of {@code shown}. The bytes decide: {@link Finding.Picture} or {@link Finding.Detail}.
     *
     * @param asAlbum how to read a page that turns out to be an album, where the run may go that deep
     */
    record Original(
            WebUrl shown,
            @Nullable Gallery asAlbum,
            @Nullable String signedOut) implements Reading {}

    /**
     * A page of a list, asked for by {@code request}. Gives {@link Finding.Listing} or {@link Finding.SignedOut}.
     *
     * @param parent the fields of the record that the list hangs below
     */
    record Listing(ListSpec list, Request request, ObjectNode parent, Context context) implements Reading {}

    /** The page behind an entry. Gives {@link Finding.Filled} or {@link Finding.SignedOut}. */
    record Fields(ListSpec list, Entry entry, ObjectNode parent, Context context) implements Reading {}

    /** @param explain whether to report what each selector matched */
    record Context(ZoneId zone, @Nullable String signedOut, boolean explain) {}
}
