package dev.amble.frontier.web.export;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.item.Item;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Json;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.MessageVersion;
import org.netpreserve.jwarc.WarcMetadata;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcWriter;
import org.netpreserve.jwarc.Warcinfo;
import tools.jackson.databind.node.ObjectNode;

/**
 * A WARC 1.1 file. Amble keeps no HTTP headers, so each body is a {@code resource} record (section 6.4), and no cookie
 * or credential can be in it. What was read from a body follows as a {@code metadata} record.
 */
final class WarcExport {
    private static final int REMEMBERED_BODIES = 10_000;

    private final BodyStore store;
    private final WarcWriter warc;
    private final Warcinfo info;

    /** The records of one listing share its page, which is written once. */
    private final Cache<String, URI> written =
            Caffeine.newBuilder().maximumSize(REMEMBERED_BODIES).build();

    private WarcExport(BodyStore store, OutputStream out, String name) throws IOException {
        this.store = store;
        this.warc = new WarcWriter(out);
        this.info = new Warcinfo.Builder()
                .version(MessageVersion.WARC_1_1)
                .fields(new TreeMap<>(Map.of(
                        "software", List.of("Amble"),
                        "format", List.of("WARC File Format 1.1"),
                        "isPartOf", List.of(name))))
                .build();
    }

    static void write(ExportedItems items, BodyStore store, String name, OutputStream out) throws IOException {
        var export = new WarcExport(store, out, name);
        export.warc.write(export.info);
        items.forEach(export::add);
    }

    private void add(Item item) throws IOException {
        URI target = UrlKey.withoutCredentials(WebUrl.stored(item.url())).http().uri();
        String key = target + " " + item.sha256();
        URI resource = written.getIfPresent(key);
        if (resource == null) {
            resource = writeBody(item, target);
            written.put(key, resource);
        }
        var facts = new Facts(item.title(), item.width(), item.height(), item.foundBy(), item.list(), item.fields());
        warc.write(new WarcMetadata.Builder()
                .version(MessageVersion.WARC_1_1)
                .targetURI(target.toASCIIString())
                .date(item.savedAt())
                .warcinfoId(info.id())
                .concurrentTo(resource)
                .body(MediaType.JSON, Json.MAPPER.writeValueAsBytes(facts))
                .build());
    }

    private URI writeBody(Item item, URI target) throws IOException {
        try (InputStream body = store.open(item.body())) {
            WarcResource resource = new WarcResource.Builder(URI.create(target.toASCIIString()))
                    .version(MessageVersion.WARC_1_1)
                    .date(item.savedAt())
                    .warcinfoId(info.id())
                    // In hex, since the padding of a Base32 SHA-256 is not allowed in the field (section 5.8).
                    .setHeader("WARC-Block-Digest", "sha256:" + item.sha256())
                    .body(typeOf(item), Channels.newChannel(body), item.bytes())
                    .build();
            warc.write(resource);
            return resource.id();
        }
    }

    private static MediaType typeOf(Item item) {
        if (item.mediaType() == null) return MediaType.OCTET_STREAM;
        try {
            return MediaType.parse(item.mediaType());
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
