package dev.amble.common.spill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.TreeMap;

/** A list of strings that can only be added to. Past the first few, each costs four bytes of heap. */
public final class TextList extends AbstractList<String> implements RandomAccess {
    private static final int CHARACTERS_ON_HEAP = 1 << 19;
    private static final int BLOCK_BYTES = 1 << 20;

    private final List<String> first = new ArrayList<>();
    private long firstCharacters;

    /** Blocks of UTF-8, by their starting offset. No string spans two blocks. */
    private final TreeMap<Integer, ByteBuffer> blocks = new TreeMap<>();

    private final OpenBlock open = new OpenBlock();
    private int openStart;
    private int[] starts = new int[2];
    private int spilled;

    private static final class OpenBlock extends ByteArrayOutputStream {
        ByteBuffer bytes() {
            return ByteBuffer.wrap(buf, 0, count);
        }
    }

    @Override
    public boolean add(String text) {
        if (firstCharacters < CHARACTERS_ON_HEAP) {
            firstCharacters += text.length() + 1;
            return first.add(text);
        }
        open.writeBytes(text.getBytes(UTF_8));
        if (++spilled == starts.length) starts = Arrays.copyOf(starts, 2 * spilled);
        starts[spilled] = Math.addExact(openStart, open.size());
        if (open.size() >= BLOCK_BYTES) closeBlock();
        return true;
    }

    @Override
    public String get(int index) {
        if (Objects.checkIndex(index, size()) < first.size()) return first.get(index);
        int start = starts[index - first.size()];
        var text = new byte[starts[index - first.size() + 1] - start];
        Map.Entry<Integer, ByteBuffer> block =
                start >= openStart ? Map.entry(openStart, open.bytes()) : requireNonNull(blocks.floorEntry(start));
        block.getValue().get(start - block.getKey(), text);
        return new String(text, UTF_8);
    }

    @Override
    public int size() {
        return first.size() + spilled;
    }

    private void closeBlock() {
        try (FileChannel file = TemporaryFile.open(".spill")) {
            for (ByteBuffer bytes = open.bytes(); bytes.hasRemaining(); ) file.write(bytes);
            blocks.put(openStart, file.map(FileChannel.MapMode.READ_ONLY, 0, open.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        openStart += open.size();
        open.reset();
    }
}
