package dev.amble.common.store;

import dev.amble.common.Internal;
import dev.amble.common.text.Digests;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Names a body in the store. */
public record BodyRef(String sha256, long size) {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    @Internal
    public static final BodyRef EMPTY = of(new byte[0], 0);

    public BodyRef {
        if (!isHash(sha256)) {
            throw new IllegalArgumentException("not a SHA-256: " + sha256);
        }
    }

    /** Names the first {@code length} of these bytes. */
    @Internal
    public static BodyRef of(byte[] bytes, int length) {
        MessageDigest hash = Digests.sha256();
        hash.update(bytes, 0, length);
        return new BodyRef(HexFormat.of().formatHex(hash.digest()), length);
    }

    static boolean isHash(String text) {
        return HASH.matcher(text).matches();
    }
}
