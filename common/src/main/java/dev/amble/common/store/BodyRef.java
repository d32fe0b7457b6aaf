package dev.amble.common.store;

import java.util.regex.Pattern;

/** Names a body in the store. */
public record BodyRef(String sha256, long size) {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    public BodyRef {
        if (!isHash(sha256)) {
            throw new IllegalArgumentException("not a SHA-256: " + sha256);
        }
    }

    static boolean isHash(String text) {
        return HASH.matcher(text).matches();
    }
}
