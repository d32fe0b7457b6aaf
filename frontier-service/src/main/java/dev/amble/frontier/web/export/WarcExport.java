package dev.amble.frontier.web.export;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Json;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.MessageVersion;
import org.netpreserve.jwarc.WarcMetadata;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.Warcinfo;
import tools.jackson.databind.node.ObjectNode;

/**
 * Items in WARC 1.1, without HTTP headers. Each body is a {@code resource} record (section 6.4); a record's body is its
 * fields as JSON. What was read from a body follows as a {@code metadata} record.
 */
final class WarcExport {
    private static final int REMEMBERED_BODIES = 10_000;

    private final BodyStore store;
    private final WarcSink warc;
    private final Warcinfo info;

    /** Items with one URL and one body share its record. */
    private final Cache<String, URI> written =
            Caffeine.newBuilder().maximumSize(REMEMBERED_BODIES).build();

    /** Writes the {@code warcinfo} record. */
    WarcExport(BodyStore store, WarcSink warc, String name) throws IOException {
        this.store = store;
        this.warc = warc;
        this.info = new Warcinfo.Builder()
                .version(MessageVersion.WARC_1_1)
                .fields(new TreeMap<>(Map.of(
                        "software", List.of("Amble"),
                        "format", List.of("WARC File Format 1.1"),
                        "isPartOf", List.of(name))))
                .build();
        warc.write(info, null);
    }

    void add(Item item, Instant date) throws IOException {
        String target = UrlKey.withoutCredentials(WebUrl.stored(item.url()))
                .http()
                .uri()
                .toASCIIString();
        String key = target + " " + item.sha256();
        URI resource = written.getIfPresent(key);
        if (resource == null) {
            String title = item.kind() == Recipe.Kind.PAGES ? item.title() : null;
            resource = addResource(target, date, item.body(), item.mediaType(), title);
            written.put(key, resource);
        }
        var facts = new Facts(item.title(), item.width(), item.height(), item.foundBy(), item.list(), item.fields());
        warc.write(
                new WarcMetadata.Builder()
                        .version(MessageVersion.WARC_1_1)
                        .targetURI(target)
                        .date(date)
                        .warcinfoId(info.id())
                        .concurrentTo(resource)
                        .body(MediaType.JSON, Json.MAPPER.writeValueAsBytes(facts))
                        .build(),
                null);
    }

    /** Returns the record's id. {@code title} is given for a page to be listed. */
    URI addResource(String target, Instant date, BodyRef body, @Nullable String mediaType, @Nullable String title)
            throws IOException {
        MediaType type = typeOf(mediaType);
        try (InputStream bytes = store.open(body)) {
            WarcResource resource = new WarcResource.Builder()
                    .version(MessageVersion.WARC_1_1)
                    .setHeader("WARC-Target-URI", target)
                    .date(date)
                    .warcinfoId(info.id())
                    .setHeader("WARC-Block-Digest", CapturedExchange.DIGEST_PREFIX + body.sha256())
                    .body(type, Channels.newChannel(bytes), body.size())
                    .build();
            warc.write(resource, new WarcSink.Indexed(target, type.base().toString(), 200, body.sha256(), title));
            return resource.id();
        }
    }

    static MediaType typeOf(@Nullable String mediaType) {
        if (mediaType == null) return MediaType.OCTET_STREAM;
        try {
            return MediaType.parse(mediaType);
        } catch (IllegalArgumentException garbledBySite) {
            return MediaType.OCTET_STREAM;
        }
    }

    private record Facts(
            @Nullable String title,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable String foundBy,
            @Nullable String list,
            @Nullable ObjectNode fields) {}
}
