package dev.amble.fetcher.wire.body;

import java.io.IOException;
import okio.Buffer;
import okio.ForwardingSource;
import okio.Source;
import org.jspecify.annotations.Nullable;

/** Counts one decoding layer's bytes against the size limit. It remembers its error, which a decoder may swallow. */
final class SizeLimitedSource extends ForwardingSource {
    private final SizeLimit limit;
    private long count;
    private @Nullable IOException fault;

    SizeLimitedSource(Source source, SizeLimit limit) {
        super(source);
        this.limit = limit;
    }

    @Override
    public long read(Buffer sink, long wanted) throws IOException {
        rethrow();
        try {
            long read = super.read(sink, wanted);
            count += Math.max(read, 0);
            limit.check(count);
            return read;
        } catch (IOException e) {
            fault = e;
            throw e;
        }
    }

    long count() {
        return count;
    }

    void rethrow() throws IOException {
        if (fault != null) throw fault;
    }
}
