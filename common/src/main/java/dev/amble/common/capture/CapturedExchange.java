package dev.amble.common.capture;

import dev.amble.common.Internal;
import dev.amble.common.store.BodyRef;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.MessageVersion;
import org.netpreserve.jwarc.WarcCaptureRecord;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcRequest;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcRevisit;
import org.netpreserve.jwarc.WarcTargetRecord;
import org.netpreserve.jwarc.WarcTruncationReason;

/**
 * One request and its answer, without secrets, and the WARC records that hold them.
 *
 * @param id of the attempt, and of the answer's record
 * @param date when the request was written
 * @param request absent where the browser's cache gave the answer
 * @param body decoded; for a 304, that of the stored copy
 * @param truncated whether the body is only the start of what was sent
 */
@Internal
public record CapturedExchange(
        UUID id,
        String url,
        Instant date,
        @Nullable HttpHead request,
        HttpHead response,
        BodyRef body,
        boolean truncated) {
    /** In hex, since the padding of a Base32 SHA-256 is not allowed in a digest field (WARC 1.1, section 5.8). */
    public static final String DIGEST_PREFIX = "sha256:";

    static final String PAYLOAD_DIGEST = "WARC-Payload-Digest";
    private static final String PAYLOAD_LENGTH = "Amble-Payload-Length";

    /** Reads the {@link SegmentEntry#head} of an exchange. */
    public static CapturedExchange parse(byte[] head) throws IOException {
        try (var records = new WarcReader(new ByteArrayInputStream(head))) {
            WarcRecord answer = records.next().orElseThrow();
            HttpHead request = null;
            if (answer instanceof WarcRequest) {
                request = HttpHead.parse(answer.body().stream().readAllBytes());
                answer = records.next().orElseThrow();
            }
            var body = new BodyRef(
                    answer.headers().first(PAYLOAD_DIGEST).orElseThrow().substring(DIGEST_PREFIX.length()),
                    Long.parseLong(answer.headers().first(PAYLOAD_LENGTH).orElseThrow()));
            long length = answer.body().size() - (answer instanceof WarcRevisit ? 0 : body.size());
            return new CapturedExchange(
                    UUID.fromString(answer.id().toString().substring("urn:uuid:".length())),
                    ((WarcTargetRecord) answer).target(),
                    answer.date(),
                    request,
                    HttpHead.parse(Arrays.copyOfRange(head, head.length - (int) length, head.length)),
                    body,
                    answer.truncated() != WarcTruncationReason.NOT_TRUNCATED);
        } catch (RuntimeException e) {
            throw new IOException("a capture is damaged: " + e, e);
        }
    }

    public URI recordId() {
        return URI.create("urn:uuid:" + id);
    }

    public boolean notModified() {
        return response.status() == 304;
    }

    public Optional<WarcRequest> requestRecord() {
        return Optional.ofNullable(request)
                .map(head -> new WarcRequest.Builder(url)
                        .version(MessageVersion.WARC_1_1)
                        .recordId(new UUID(id.getMostSignificantBits(), id.getLeastSignificantBits() ^ 1))
                        .date(date)
                        .concurrentTo(recordId())
                        .body(MediaType.HTTP_REQUEST, head.bytes())
                        .build());
    }

    /** The answer with its body, whose bytes {@code payload} gives. */
    public WarcResponse responseRecord(InputStream payload) {
        byte[] head = response.bytes();
        var block = new SequenceInputStream(new ByteArrayInputStream(head), payload);
        return described(new WarcResponse.Builder(url))
                .body(MediaType.HTTP_RESPONSE, Channels.newChannel(block), head.length + body.size())
                .build();
    }

    /** The answer without its body, which is elsewhere. */
    public WarcRevisit.Builder revisitRecord() {
        URI profile = notModified() ? WarcRevisit.SERVER_NOT_MODIFIED_1_1 : WarcRevisit.IDENTICAL_PAYLOAD_DIGEST_1_1;
        return described(new WarcRevisit.Builder(url, profile)).body(MediaType.HTTP_RESPONSE, response.bytes());
    }

    private <B extends WarcCaptureRecord.AbstractBuilder<?, B>> B described(B answer) {
        return answer.version(MessageVersion.WARC_1_1)
                .recordId(id)
                .date(date)
                .setHeader(PAYLOAD_DIGEST, DIGEST_PREFIX + body.sha256())
                .setHeader(PAYLOAD_LENGTH, Long.toString(body.size()))
                .truncated(truncated ? WarcTruncationReason.UNSPECIFIED : WarcTruncationReason.NOT_TRUNCATED);
    }
}
