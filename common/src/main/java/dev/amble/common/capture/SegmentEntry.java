package dev.amble.common.capture;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.store.BodyRef;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.time.Instant;
import java.util.Optional;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.MessageVersion;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResource;

/** WARC records that are ready to be appended to a segment. The last may end in a packed body. */
@Internal
public final class SegmentEntry {
    static final byte[] END_OF_RECORD = {'\r', '\n', '\r', '\n'};

    private static final byte[] NOTHING = {};

    /** All that comes before the body. */
    final byte[] head;

    /** The array may be longer than the body. */
    final byte[] bytes;

    private final BodyRef body;

    private SegmentEntry(byte[] head, BodyRef body, byte[] bytes) {
        this.head = head;
        this.body = body;
        this.bytes = bytes;
    }

    /** An exchange with its body, which {@code bytes} starts with. */
    public static SegmentEntry packed(CapturedExchange exchange, byte[] bytes) {
        WarcRecord answer = exchange.responseRecord(InputStream.nullInputStream());
        return new SegmentEntry(head(exchange, answer), exchange.body(), bytes);
    }

    /** An exchange whose body is empty, or is stored elsewhere. */
    public static SegmentEntry withoutBody(CapturedExchange exchange) {
        if (exchange.body().size() == 0 && !exchange.notModified()) return packed(exchange, NOTHING);
        return new SegmentEntry(head(exchange, exchange.revisitRecord().build()), BodyRef.EMPTY, NOTHING);
    }

    /** A body that belongs to no exchange, or has outlived it. */
    public static SegmentEntry bare(BodyRef body, byte[] bytes, Instant now) {
        WarcResource resource = new WarcResource.Builder(URI.create("urn:sha256:" + body.sha256()))
                .version(MessageVersion.WARC_1_1)
                .date(now)
                .setHeader(CapturedExchange.PAYLOAD_DIGEST, CapturedExchange.DIGEST_PREFIX + body.sha256())
                .body(MediaType.OCTET_STREAM, Channels.newChannel(InputStream.nullInputStream()), body.size())
                .build();
        return new SegmentEntry(resource.serializeHeader(), body, bytes);
    }

    /** The body that is packed in it. */
    public Optional<BodyRef> body() {
        return body.size() == 0 ? Optional.empty() : Optional.of(body);
    }

    /** The memory that it holds, which is at least what it adds to a segment. */
    public int weight() {
        return head.length + bytes.length + END_OF_RECORD.length;
    }

    int bodyLength() {
        return (int) body.size();
    }

    private static byte[] head(CapturedExchange exchange, WarcRecord answer) {
        var head = new ByteArrayOutputStream(2048);
        exchange.requestRecord().ifPresent(request -> {
            head.writeBytes(request.serializeHeader());
            head.writeBytes(requireNonNull(exchange.request()).bytes());
            head.writeBytes(END_OF_RECORD);
        });
        head.writeBytes(answer.serializeHeader());
        head.writeBytes(exchange.response().bytes());
        return head.toByteArray();
    }
}
