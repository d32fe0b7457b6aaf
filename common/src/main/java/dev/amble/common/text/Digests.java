package dev.amble.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.UUID;

/** SHA-256, whole for bodies and cut to 16 bytes for keys. */
public final class Digests {
    private static final ThreadLocal<MessageDigest> FOR_KEYS = ThreadLocal.withInitial(Digests::sha256);

    private Digests() {}

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    /** A fixed-size key for an index, which could not hold a long URL. */
    public static UUID key(String... parts) {
        String joined = parts.length == 1 ? parts[0] : String.join("\0", parts);
        ByteBuffer hash = ByteBuffer.wrap(FOR_KEYS.get().digest(joined.getBytes(UTF_8)));
        return new UUID(hash.getLong(), hash.getLong());
    }
}
