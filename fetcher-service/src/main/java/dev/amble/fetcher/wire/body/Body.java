package dev.amble.fetcher.wire.body;

import dev.amble.common.message.Reason.Cause;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import okio.BufferedSource;
import okio.Okio;
import okio.Source;
import org.jspecify.annotations.Nullable;

/** A decoded response body, read lazily. The size limit applies before and after each decompression step. */
public final class Body extends InputStream {
    private static final int MOST_CODINGS = 3;

    private final Source raw;
    private final ContentDecoder decoder;
    private final long declaredLength;
    private final SizeLimit limit;
    private final List<SizeLimitedSource> layers = new ArrayList<>();
    private @Nullable BufferedSource decoded;

    /** {@code declaredLength} is negative where it is not known, or of no concern. */
    Body(Source raw, ContentDecoder decoder, long declaredLength, SizeLimit limit) {
        this.raw = raw;
        this.decoder = decoder;
        this.declaredLength = declaredLength;
        this.limit = limit;
    }

    public long count() {
        return layers.isEmpty() ? 0 : layers.get(layers.size() - 1).count();
    }

    /** Peeks at up to {@code bytes} leading bytes, one in each character. */
    public String start(int bytes) throws IOException {
        try {
            return ContentDecoder.start(decoded(), bytes);
        } catch (IOException e) {
            rethrowDeepest();
            throw e;
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (length == 0) return 0;
        int read;
        try {
            read = decoded().read(buffer, offset, length);
        } catch (IOException e) {
            rethrowDeepest();
            throw e;
        }
        if (read < 0) rethrowDeepest();
        return read;
    }

    @Override
    public void close() throws IOException {
        if (!layers.isEmpty()) layers.get(layers.size() - 1).close();
    }

    private BufferedSource decoded() throws IOException {
        if (decoded != null) return decoded;
        limit.check(declaredLength);
        BufferedSource source = layer(raw);
        for (InputStream inner; (inner = decoder.unwrap(source)) != null; ) {
            source = layer(Okio.source(inner));
            if (layers.size() > 1 + MOST_CODINGS) {
                throw new RefusedBodyException(Cause.CONTENT, "compressed more than " + MOST_CODINGS + " times");
            }
        }
        decoded = source;
        return source;
    }

    private BufferedSource layer(Source source) {
        var bounded = new SizeLimitedSource(source, limit);
        layers.add(bounded);
        return Okio.buffer(bounded);
    }

    private void rethrowDeepest() throws IOException {
        for (SizeLimitedSource layer : layers) {
            layer.rethrow();
        }
    }
}
