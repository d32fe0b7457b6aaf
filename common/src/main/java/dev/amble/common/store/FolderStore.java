package dev.amble.common.store;

import static java.util.Objects.requireNonNull;

import dev.amble.common.text.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.UUID;

/** A file for each body, in 256 folders. */
public final class FolderStore implements BodyStore {
    private final Path root;

    public FolderStore(Path root) {
        this.root = root;
    }

    @Override
    public BodyRef put(InputStream bytes) throws IOException {
        Path partial = root.resolve("partial").resolve(UUID.randomUUID().toString());
        FileChannel file = writing(() -> create(partial));
        try (file) {
            MessageDigest hash = Digests.sha256();
            OutputStream sink = Channels.newOutputStream(file);
            byte[] buffer = new byte[32 * 1024];
            long size = 0;
            for (int read; (read = bytes.readNBytes(buffer, 0, buffer.length)) > 0; size += read) {
                int length = read;
                hash.update(buffer, 0, length);
                writing(() -> {
                    sink.write(buffer, 0, length);
                    return length;
                });
            }
            var body = new BodyRef(HexFormat.of().formatHex(hash.digest()), size);
            return writing(() -> publish(file, partial, body));
        } finally {
            writing(() -> Files.deleteIfExists(partial));
        }
    }

    @Override
    public InputStream open(BodyRef body) throws IOException {
        try {
            return Files.newInputStream(pathOf(body));
        } catch (IOException e) {
            if (e instanceof NoSuchFileException && Files.isDirectory(root)) throw e;
            throw new StoreException("cannot read the body store " + root + ": " + e, e);
        }
    }

    @Override
    public long freeBytes() {
        return writing(() -> Files.getFileStore(Files.createDirectories(root)).getUsableSpace());
    }

    private static FileChannel create(Path partial) throws IOException {
        ensureFolder(partial);
        return FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    private BodyRef publish(FileChannel file, Path partial, BodyRef body) throws IOException {
        file.force(false);
        Path target = pathOf(body);
        Path folder = ensureFolder(target);
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        try (var entry = FileChannel.open(folder)) {
            entry.force(true);
        }
        return body;
    }

    private static Path ensureFolder(Path file) throws IOException {
        Path folder = requireNonNull(file.getParent());
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    private Path pathOf(BodyRef body) {
        return root.resolve(body.sha256().substring(0, 2)).resolve(body.sha256());
    }

    private <T> T writing(Write<T> write) {
        try {
            return write.run();
        } catch (IOException e) {
            throw new StoreException("cannot write to the body store " + root + ": " + e, e);
        }
    }

    private interface Write<T> {
        T run() throws IOException;
    }
}
