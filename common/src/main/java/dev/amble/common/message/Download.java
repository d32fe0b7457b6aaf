package dev.amble.common.message;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A file of which the store holds the first parts. All parts are of the one version that {@code validator} names.
 *
 * @param validator a strong ETag or a Last-Modified date, for If-Range
 * @param headers that describe the file, from the first answer, since later ones may leave them out
 * @param parts the length of each
 * @param millis that the parts took to arrive
 * @param restarts how often the download has had to begin again
 */
@Internal
public record Download(
        UUID id,
        String validator,
        long size,
        Map<String, String> headers,
        List<Long> parts,
        long millis,
        int restarts) {
    public long received() {
        return parts.stream().mapToLong(Long::longValue).sum();
    }

    public long bytesPerSecond() {
        return received() * 1000 / Math.max(1, millis);
    }

    public Download withPart(long length, long tookMillis) {
        List<Long> more = Stream.concat(parts.stream(), Stream.of(length)).toList();
        return new Download(id, validator, size, headers, more, millis + tookMillis, restarts);
    }

    /** With no part, so that the next request asks for the whole file. */
    public Download restarted() {
        return new Download(id, validator, size, headers, List.of(), 0, restarts + 1);
    }
}
