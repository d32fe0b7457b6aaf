package dev.amble.common.store;

import dev.amble.common.Internal;
import dev.amble.common.text.Digests;
import java.util.HexFormat;

/** Names a body in the store. */
public record BodyRef(String sha256, long size) {
    private static final int HASH_LENGTH = 64;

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
        return new BodyRef(HexFormat.of().formatHex(Digests.ofBody(bytes, length)), length);
    }

    static boolean isHash(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if ((c < '0' || c > '9') && (c < 'a' || c > 'f')) return false;
        }
        return text.length() == HASH_LENGTH;
    }
}
