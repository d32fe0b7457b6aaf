package dev.amble.reveal.limit;

import dev.amble.common.message.Finding;
import dev.amble.common.text.Json;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.commons.io.output.CountingOutputStream;

/** The most of each thing that one body may hold. */
public enum Most {
    TAGS(500_000, "tags"),
    LINKS(Finding.MOST_LINKS, "links"),
    PICTURES(50_000, "pictures"),
    ENTRIES(50_000, "entries"),
    /** Twice what the protocol allows, which some sites overlook. */
    SITEMAP_URLS(100_000, "URLs"),
    FINDING_BYTES(16_000_000, "bytes of links, pictures or records");

    private final int limit;
    private final String things;

    Most(int limit, String things) {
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

    /** The same finding, if the frontier can be handed it. Only a large reading can have made one that it cannot. */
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
