package dev.amble.reveal.limit;

import dev.amble.common.Internal;
import dev.amble.common.message.Finding;
import dev.amble.common.text.Json;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.commons.io.output.CountingOutputStream;

/** The maximum number of tags, links, pictures and so on in one body. */
@Internal
public enum BodyLimits {
    TAGS(500_000, "tags"),
    LINKS(Finding.MOST_LINKS, "links"),
    PICTURES(50_000, "pictures"),
    ENTRIES(50_000, "entries"),
    /** Twice what the protocol allows, which some sites overlook. */
    SITEMAP_URLS(100_000, "URLs"),
    FINDING_BYTES(16_000_000, "bytes of links, pictures or records");

    private final int limit;
    private final String things;

    BodyLimits(int limit, String things) {
        this.limit = limit;
        this.things = things;
    }

    public int limit() {
        return limit;
    }

    /** Throws {@link OverLimitException} past the limit. */
    public void check(long count) {
        if (count > limit) {
            throw new OverLimitException(String.format(Locale.ROOT, "holds more than %,d %s", limit, things));
        }
    }

    /**
     * Returns the finding if it is small enough to send to the frontier. Only a large read can exceed the byte limit.
     */
    public static Finding checked(Finding finding) {

        if (finding instanceof Finding.Gallery gallery) {
            LINKS.check(gallery.frames().size());
            PICTURES.check(gallery.candidates().size());
        }
        if (Budget.isLarge()) {
            var json = new CountingOutputStream(OutputStream.nullOutputStream());
            Json.MAPPER.writeValue(json, finding);
            FINDING_BYTES.check(json.getByteCount());
        }
        return finding;
    }
}
