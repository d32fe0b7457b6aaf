package dev.amble.common.store;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import org.apache.commons.io.input.ProxyInputStream;
import software.amazon.awssdk.core.exception.SdkException;

/** Streams a body from S3. An interrupted download throws a store error, so it is not mistaken for a damaged body. */
final class S3Download extends ProxyInputStream {
    private final Function<Exception, StoreException> fault;
    private long owed;

    S3Download(InputStream bytes, long length, Function<Exception, StoreException> fault) {
        super(bytes);
        this.fault = fault;
        owed = length;
    }

    /** The SDK reports a wrong checksum, and some breaks, unchecked. */
    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        try {
            return super.read(into, offset, length);
        } catch (SdkException e) {
            throw fault.apply(e);
        }
    }

    @Override
    public int read(byte[] into) throws IOException {
        return read(into, 0, into.length);
    }

    @Override
    public long skip(long count) throws IOException {
        long skipped = super.skip(count);
        owed -= skipped;
        return skipped;
    }

    @Override
    protected void afterRead(int count) {
        if (count < 0 && owed > 0) throw fault.apply(new EOFException(owed + " bytes of a body did not arrive"));
        owed -= Math.max(count, 0);
    }

    @Override
    protected void handleIOException(IOException e) {
        throw fault.apply(e);
    }
}
