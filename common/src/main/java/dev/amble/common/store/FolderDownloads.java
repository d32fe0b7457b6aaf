package dev.amble.common.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.IOUtils;

/** Writes each download's parts into one file, which becomes the body without being copied. */
record FolderDownloads(FolderStore store, Path folder) implements DownloadStore {
    @Override
    public long largestPart() {
        return 512L << 20;
    }

    @Override
    public long largestFile() {
        return Long.MAX_VALUE;
    }

    @Override
    public long write(UUID id, long offset, InputStream part) throws IOException {
        Path path = folder.resolve(id.toString());
        if (offset == 0) store.writing(() -> Files.createDirectories(folder));
        OpenOption[] options = offset == 0
                ? new OpenOption[] {StandardOpenOption.WRITE, StandardOpenOption.CREATE}
                : new OpenOption[] {StandardOpenOption.WRITE};
        try (FileChannel file = open(path, offset, options)) {
            OutputStream sink = Channels.newOutputStream(file.position(offset));
            byte[] buffer = new byte[256 * 1024];
            long length = 0;
            for (int read; (read = part.readNBytes(buffer, 0, buffer.length)) > 0; length += read) {
                int filled = read;
                store.writing(() -> {
                    sink.write(buffer, 0, filled);
                    return sink;
                });
            }
            store.writing(() -> {
                file.force(true);
                return file;
            });
            return length;
        }
    }

    @Override
    public StagedBody join(UUID id, List<Long> lengths) throws IOException {
        Path path = folder.resolve(id.toString());
        long size = lengths.stream().mapToLong(Long::longValue).sum();
        FileChannel file = open(path, size, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            BodyRef body = store.writing(() -> HashingCopy.hash(Channels.newInputStream(file)));
            return StagedBody.of(
                    body, () -> store.writing(() -> store.publish(file, path, body)), () -> IOUtils.closeQuietly(file));
        } catch (RuntimeException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public void discard(UUID id) {
        store.writing(() -> Files.deleteIfExists(folder.resolve(id.toString())));
    }

    @Override
    public void removeAll(Instant writtenBefore) {
        store.forEachOlder(
                folder, writtenBefore, name -> store.writing(() -> Files.deleteIfExists(folder.resolve(name))));
    }

    private FileChannel open(Path path, long leastSize, OpenOption... options) throws IOException {
        if (leastSize > 0 && store.ifPresent(() -> Files.size(path)).orElse(0L) < leastSize) {
            throw new NoSuchFileException(path.toString());
        }
        return store.ifPresent(() -> FileChannel.open(path, options))
                .orElseThrow(() -> new NoSuchFileException(path.toString()));
    }
}
