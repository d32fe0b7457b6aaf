package dev.amble.common.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.Internal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens a body whether it is loose or packed in a segment. What is put here is loose. */
@Internal
public final class PackedStore implements BodyStore {
    /** Larger bodies are always loose. */
    public static final int LARGEST_PACKED = 1 << 20;

    private final PrunableStore loose;
    private final SegmentStore segments;
    private final Supplier<Optional<PackedBodies>> table;

    private final Cache<String, Locator> hints =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    /** Without a {@code table}, a packed body that has no good hint is searched for in the segments. */
    public PackedStore(PrunableStore loose, Supplier<Optional<PackedBodies>> table) {
        this.loose = loose;
        this.segments = loose.segments();
        this.table = table;
    }

    @Override
    public BodyRef put(InputStream bytes) throws IOException {
        return loose.put(bytes);
    }

    @Override
    public StagedBody stage(InputStream bytes) throws IOException {
        return loose.stage(bytes);
    }

    @Override
    public void hint(String sha256, @Nullable Locator place) {
        if (place != null) hints.put(sha256, place);
    }

    @Override
    public InputStream open(BodyRef body) throws IOException {
        if (body.equals(BodyRef.EMPTY)) return InputStream.nullInputStream();
        if (body.size() > LARGEST_PACKED) return loose.open(body);
        Optional<byte[]> packed = hinted(body);
        Optional<PackedBodies> known = table.get();
        if (packed.isEmpty() && known.isPresent()) packed = lookUp(known.get(), body);
        if (packed.isPresent()) return new ByteArrayInputStream(packed.get());
        try {
            return loose.open(body);
        } catch (NoSuchFileException notLoose) {
            // The second look finds a body that was moved during the first.
            packed = known.isPresent() ? lookUp(known.get(), body) : search(body);
            if (packed.isEmpty() && known.isEmpty()) packed = search(body);
            return new ByteArrayInputStream(packed.orElseThrow(() -> notLoose));
        }
    }

    @Override
    public long freeBytes() {
        return loose.freeBytes();
    }

    private Optional<byte[]> hinted(BodyRef body) throws IOException {
        Locator hint = hints.getIfPresent(body.sha256());
        return hint == null ? Optional.empty() : read(hint);
    }

    private Optional<byte[]> lookUp(PackedBodies known, BodyRef body) throws IOException {
        for (Locator place : known.placesOf(body)) {
            Optional<byte[]> bytes = read(place);
            if (bytes.isPresent()) return bytes;
        }
        return Optional.empty();
    }

    private Optional<byte[]> search(BodyRef body) throws IOException {
        List<SegmentStore.Stored> all = new ArrayList<>();
        segments.list(all::add);
        all.sort(Comparator.comparing(SegmentStore.Stored::writtenAt).reversed());
        for (SegmentStore.Stored segment : all) {
            Optional<byte[]> bytes = search(segment, body);
            if (bytes.isPresent()) return bytes;
        }
        return Optional.empty();
    }

    /** What is found is checked against its hash, because it may lie in a tail that was never synced. */
    private Optional<byte[]> search(SegmentStore.Stored segment, BodyRef body) throws IOException {
        try {
            Optional<Locator> place = SegmentIndex.find(segments, segment, body);
            if (place.isEmpty()) return Optional.empty();
            byte[] bytes = segments.read(place.get());
            if (!BodyRef.of(bytes, bytes.length).equals(body)) return Optional.empty();
            hints.put(body.sha256(), place.get());
            return Optional.of(bytes);
        } catch (NoSuchFileException goneOrTorn) {
            return Optional.empty();
        }
    }

    private Optional<byte[]> read(Locator place) throws IOException {
        try {
            return Optional.of(segments.read(place));
        } catch (NoSuchFileException moved) {
            return Optional.empty();
        }
    }
}
