package dev.amble.common.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import software.amazon.awssdk.core.sync.RequestBody;

/** The segments of a store on S3. Each is one object, written in one PUT. */
final class S3Segments implements SegmentStore {
    /** Bodies that were written together are read together, so one GET of a block serves many. */
    private static final int BLOCK = 512 * 1024;

    private final S3Objects objects;

    private final Cache<Block, CompletableFuture<byte[]>> blocks = Caffeine.newBuilder()
            .maximumSize(32)
            .expireAfterWrite(Duration.ofSeconds(10))
            .executor(Runnable::run)
            .build();

    private record Block(UUID segment, long number) {}

    S3Segments(S3Objects objects) {
        this.objects = objects;
    }

    @Override
    public boolean appends() {
        return false;
    }

    @Override
    public Output create(UUID segment) {
        return new Upload(segment);
    }

    @Override
    public byte[] read(Locator range) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(range.length());
        while (bytes.hasRemaining()) {
            long at = range.offset() + bytes.position();
            byte[] block = cached(new Block(range.segment(), at / BLOCK));
            int from = (int) (at % BLOCK);
            if (from >= block.length) throw new NoSuchFileException(SegmentIds.path(range.segment()));
            bytes.put(block, from, Math.min(bytes.remaining(), block.length - from));
        }
        return bytes.array();
    }

    @Override
    public InputStream open(UUID segment) throws IOException {
        String path = SegmentIds.path(segment);
        return objects.get(path, null, 0).orElseThrow(() -> new NoSuchFileException(path));
    }

    @Override
    public Optional<Stored> find(UUID segment) {
        return objects.head(SegmentIds.path(segment))
                .map(object -> new Stored(segment, object.contentLength(), object.lastModified()));
    }

    @Override
    public void list(Consumer<Stored> each) {
        objects.forEach(
                SegmentIds.FOLDER + "/",
                (path, object) -> SegmentIds.at(path)
                        .ifPresent(id -> each.accept(new Stored(id, object.size(), object.lastModified()))));
    }

    @Override
    public void delete(UUID segment) {
        objects.delete(SegmentIds.path(segment));
        blocks.asMap().keySet().removeIf(block -> block.segment().equals(segment));
    }

    /** Readers of one block share one GET, and no lock is held during it. */
    private byte[] cached(Block block) throws IOException {
        var own = new CompletableFuture<byte[]>();
        CompletableFuture<byte[]> shared = blocks.asMap().putIfAbsent(block, own);
        if (shared != null) {
            try {
                return shared.join();
            } catch (CompletionException failed) {
                return download(block);
            }
        }
        try {
            own.complete(download(block));
            return own.join();
        } finally {
            if (own.completeExceptionally(new IOException("not downloaded"))) blocks.invalidate(block);
        }
    }

    private byte[] download(Block block) throws IOException {
        String path = SegmentIds.path(block.segment());
        long from = block.number() * BLOCK;
        try (InputStream bytes = objects.get(path, "bytes=" + from + "-" + (from + BLOCK - 1), 0)
                .orElseThrow(() -> new NoSuchFileException(path))) {
            return bytes.readAllBytes();
        }
    }

    private final class Upload implements Output {
        private final UUID segment;
        private final List<Supplier<InputStream>> parts = new ArrayList<>();
        private long size;

        Upload(UUID segment) {
            this.segment = segment;
        }

        @Override
        public void write(byte[] bytes, int length) {
            parts.add(() -> new ByteArrayInputStream(bytes, 0, length));
            size += length;
        }

        @Override
        public void sync() {

            objects.put(
                    SegmentIds.path(segment), RequestBody.fromContentProvider(this::content, size, "application/warc"));
        }

        @Override
        public void close() {
            parts.clear();
        }

        private InputStream content() {
            return new SequenceInputStream(
                    Collections.enumeration(parts.stream().map(Supplier::get).toList()));
        }
    }
}
