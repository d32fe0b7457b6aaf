package dev.amble.fetcher.wire.body;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.amble.common.message.Reason.Cause;
import dev.amble.common.net.Gzip;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import okio.BufferedSource;
import org.jspecify.annotations.Nullable;

/**
 * Removes content encodings (RFC 9110, section 8.4) one at a time. It trusts the bytes over the Content-Encoding
 * header.
 */
final class ContentDecoder {
    private static final Set<String> KNOWN = Set.of("gzip", "x-gzip", "deflate", "br", "zstd", "compress");
    private static final int SNIFFED = 256;
    private static final int BUFFER = 8192;

    /** A script's stray line break or byte order mark can come first. */
    private static final Pattern GZIP = Pattern.compile("([\\s\\xEF\\xBB\\xBF]{0,16}+)\\x1F\\x8B\\x08");

    /** Matches text or an image. Compressed data of this length always has a control character. */
    private static final Pattern PLAIN = Pattern.compile(
            "[\\s -~]*+\\z|[\\s -\\xFF]{128}|\\x89PNG|\\xFF\\xD8\\xFF|GIF8|RIFF|.{4}ftyp", Pattern.DOTALL);

    private final Deque<String> labels = new ArrayDeque<>();
    private final boolean neverAnArchive;

    /** With {@code neverAnArchive}, gzip is decompressed even if Content-Encoding does not list it. */
    ContentDecoder(List<String> contentEncodings, boolean neverAnArchive) {
        this.neverAnArchive = neverAnArchive;
        for (String header : contentEncodings) {
            for (String label : header.toLowerCase(Locale.ROOT).split(",")) {
                if (KNOWN.contains(label.trim())) labels.push(label.trim());
            }
        }
    }

    /** What is inside the outermost coding, or null where none is left. */
    @Nullable
    InputStream unwrap(BufferedSource source) throws IOException {
        if (labels.isEmpty()) {
            boolean gzip =
                    neverAnArchive && source.request(3) && source.getBuffer().getByte(0) == 0x1F;
            return gzip && GZIP.matcher(start(source, 3)).lookingAt() ? new Gzip(source.inputStream()) : null;
        }
        String label = labels.pop();
        String start = start(source, SNIFFED);
        Matcher gzip = GZIP.matcher(start);
        if (gzip.lookingAt()) {
            source.skip(gzip.end(1));
            return new Gzip(source.inputStream());
        }
        if (PLAIN.matcher(start).lookingAt()) return null;
        if (label.equals("br")) return BrotliDecoder.decoded(source);
        if (label.equals("deflate") || isZlib(start)) return new Deflate(source.inputStream(), isZlib(start));
        if (!label.endsWith("gzip")) {
            throw new RefusedBodyException(Cause.CONTENT, "compressed with " + label + ", which was not asked for");
        }
        if (start.charAt(0) == 0x1F) throw new ZipException("no more than the start of gzip");
        return unwrap(source);
    }

    /** Peeks at up to {@code bytes} leading bytes, one in each character. */
    static String start(BufferedSource source, int bytes) throws IOException {
        source.request(bytes);
        return source.peek().readString(Math.min(bytes, source.getBuffer().size()), ISO_8859_1);
    }

    /** RFC 1950, section 2.2. */
    private static boolean isZlib(String start) {
        return start.length() > 1
                && (start.charAt(0) & 0x8F) == 8
                && (start.charAt(0) * 256 + start.charAt(1)) % 31 == 0;
    }

    /** Some sites leave out the zlib wrapper that "deflate" stands for (section 8.4.1.2). */
    private static final class Deflate extends InflaterInputStream {
        Deflate(InputStream compressed, boolean wrapped) {
            super(compressed, new Inflater(!wrapped), BUFFER);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            if (read < 0 && !inf.finished()) throw new ZipException("it needs a dictionary");
            return read;
        }

        @Override
        public void close() throws IOException {
            inf.end();
            super.close();
        }
    }
}
