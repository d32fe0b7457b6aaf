package dev.amble.common.store;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The segments of a store on disk. */
record FolderSegments(Path root) implements SegmentStore {
    private static final int BUFFER = 256 * 1024;

    @Override
    public boolean appends() {
        return true;
    }

    @Override
    public Output create(UUID segment) {
        Path path = pathOf(segment);
        try {
            Path day = Files.createDirectories(requireNonNull(path.getParent()));
            Files.createFile(path);
            for (Path folder : List.of(day, root.resolve(SegmentIds.FOLDER), root)) {
                try (var entries = FileChannel.open(folder)) {
                    entries.force(true);
                }
            }
            return new Appender(path, FileChannel.open(path, StandardOpenOption.APPEND));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    @Override
    public byte[] read(Locator range) throws IOException {
        try (InputStream file = Files.newInputStream(pathOf(range.segment()))) {
            file.skipNBytes(range.offset());
            byte[] bytes = new byte[range.length()];
            IOUtils.readFully(file, bytes);
            return bytes;
        } catch (EOFException torn) {
            throw new NoSuchFileException(pathOf(range.segment()).toString(), null, "it is cut short");
        } catch (IOException e) {
            throw missingOrBroken(e);
        }
    }

    @Override
    public InputStream open(UUID segment) throws IOException {
        try {
            return Files.newInputStream(pathOf(segment));
        } catch (IOException e) {
            throw missingOrBroken(e);
        }
    }

    @Override
    public Optional<Stored> find(UUID segment) {
        try {
            var file = Files.readAttributes(pathOf(segment), BasicFileAttributes.class);
            return Optional.of(
                    new Stored(segment, file.size(), file.lastModifiedTime().toInstant()));
        } catch (IOException e) {
            missingOrBroken(e);
            return Optional.empty();
        }
    }

    @Override
    public void list(Consumer<Stored> each) {
        for (Path day : filesIn(root.resolve(SegmentIds.FOLDER))) {
            for (Path file : filesIn(day)) {
                SegmentIds.at(SegmentIds.FOLDER + "/" + day.getFileName() + "/" + file.getFileName())
                        .flatMap(this::find)
                        .ifPresent(each);
            }
        }
    }

    @Override
    public void delete(UUID segment) {
        try {
            Files.deleteIfExists(pathOf(segment));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (NoSuchFileException | NotDirectoryException none) {
            return List.of();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private Path pathOf(UUID segment) {
        return root.resolve(SegmentIds.path(segment));
    }

    /** A store that is away must not be taken for one that lacks the segment. */
    private IOException missingOrBroken(IOException fault) {
        if (fault instanceof NoSuchFileException && Files.isDirectory(root)) return fault;
        throw unreadable(fault);
    }

    private StoreException unreadable(IOException cause) {
        return DiskFaults.of("cannot read the body store " + root, cause);
    }

    private StoreException unwritable(IOException cause) {
        return DiskFaults.of("cannot write to the body store " + root, cause);
    }

    private final class Appender implements Output {
        private final Path path;
        private final FileChannel file;
        private final OutputStream buffer;

        Appender(Path path, FileChannel file) {
            this.path = path;
            this.file = file;
            buffer = new BufferedOutputStream(Channels.newOutputStream(file), BUFFER);
        }

        @Override
        public void write(byte[] bytes, int length) {
            try {
                buffer.write(bytes, 0, length);
            } catch (IOException e) {
                throw unwritable(e);
            }
        }

        @Override
        public void sync() {
            try {
                buffer.flush();
                file.force(false);
                // An open file still takes writes after it has been moved or deleted.
                Files.readAttributes(path, BasicFileAttributes.class);
            } catch (IOException e) {
                throw unwritable(e);
            }
        }

        @Override
        public void close() {
            IOUtils.closeQuietly(file);
        }
    }
}
