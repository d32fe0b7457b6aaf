package dev.amble.common.spill;

import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.util.OptionalLong;
import java.util.UUID;

/**
 * A map from 128-bit key hashes to numbers. A large table is kept in a memory-mapped temporary file, so that millions
 * of keys cost no heap.
 */
public final class Index {
    private static final int SLOT = 3; // the two halves of the hash, and the number
    private static final int MOST_SLOTS_ON_HEAP = 1 << 15;

    private LongBuffer table = LongBuffer.allocate(SLOT << 8);
    private int size;

    public OptionalLong get(UUID key) {
        int slot = slotOf(key.getMostSignificantBits(), key.getLeastSignificantBits());
        return table.get(slot) == 0 ? OptionalLong.empty() : OptionalLong.of(table.get(slot + 2));
    }

    public void put(UUID key, long number) throws IOException {
        if (size >= table.capacity() / SLOT / 4 * 3) grow();
        put(key.getMostSignificantBits(), key.getLeastSignificantBits(), number);
    }

    private void put(long high, long low, long number) {
        int slot = slotOf(high, low);
        if (table.get(slot) == 0) size++;
        table.put(slot, high | 1).put(slot + 1, low).put(slot + 2, number);
    }

    /** Where the key is, or would go. A key's lowest high bit is always set, which leaves zero to mean "empty". */
    private int slotOf(long high, long low) {
        int slot = SLOT * Math.floorMod(low, table.capacity() / SLOT);
        while (table.get(slot) != 0 && (table.get(slot) != (high | 1) || table.get(slot + 1) != low)) {
            slot = (slot + SLOT) % table.capacity();
        }
        return slot;
    }

    private void grow() throws IOException {
        LongBuffer old = table;
        table = allocate(2 * old.capacity());
        size = 0;
        for (int slot = 0; slot < old.capacity(); slot += SLOT) {
            if (old.get(slot) != 0) put(old.get(slot), old.get(slot + 1), old.get(slot + 2));
        }
    }

    private static LongBuffer allocate(int longs) throws IOException {
        if (longs <= SLOT * MOST_SLOTS_ON_HEAP) return LongBuffer.allocate(longs);
        long bytes = (long) Long.BYTES * longs;
        if (bytes > Integer.MAX_VALUE) throw new IOException("it holds too many items; use another folder");
        try (var file = TemporaryFile.open(".spill")) {
            return file.map(FileChannel.MapMode.READ_WRITE, 0, bytes).asLongBuffer();
        }
    }
}
