package dev.amble.common.spill;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.UUID;

/** A set of 128-bit key hashes that costs little heap. */
public final class KeySet {
    private final Index index = new Index();

    /** Returns whether the key is new. */
    public boolean add(UUID key) {
        if (index.get(key).isPresent()) return false;
        try {
            index.put(key, 0);
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
