package dev.amble.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.UUID;
import org.conscrypt.Conscrypt;
import org.jspecify.annotations.Nullable;

/** SHA-256, whole for bodies and cut to 16 bytes for keys. */
public final class Digests {
    /** Shorter input is not worth loading a library for. */
    private static final int SHORT = 256;

    private static final ThreadLocal<MessageDigest> FOR_KEYS = ThreadLocal.withInitial(Digests::sha256);

    private static final ThreadLocal<MessageDigest> FOR_BODIES = ThreadLocal.withInitial(Digests::forBodies);

    private Digests() {}

    public static MessageDigest sha256() {
        return sha256(null);
    }

    /** For long input. The JVM's own code uses the processor's SHA instructions only once C2 has compiled it. */
    @Internal
    public static MessageDigest forBodies() {
        return sha256(Native.PROVIDER);
    }

    /** The hash of the first {@code length} of these bytes. */
    @Internal
    public static byte[] ofBody(byte[] bytes, int length) {
        MessageDigest hash = length < SHORT ? FOR_KEYS.get() : FOR_BODIES.get();
        hash.update(bytes, 0, length);
        return hash.digest();
    }

    /** A fixed-size key for an index, which could not hold a long URL. */
    public static UUID key(String... parts) {
        String joined = parts.length == 1 ? parts[0] : String.join("\0", parts);
        ByteBuffer hash = ByteBuffer.wrap(FOR_KEYS.get().digest(joined.getBytes(UTF_8)));
        return new UUID(hash.getLong(), hash.getLong());
    }

    private static MessageDigest sha256(@Nullable Provider provider) {
        try {
            return provider == null
                    ? MessageDigest.getInstance("SHA-256")
                    : MessageDigest.getInstance("SHA-256", provider);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every provider that is used has SHA-256", e);
        }
    }

    /** Loaded on first use. Conscrypt has no library for some systems, and needs a temporary folder that allows code. */
    private static final class Native {
        static final @Nullable Provider PROVIDER = Conscrypt.isAvailable() ? Conscrypt.newProvider() : null;
    }
}
