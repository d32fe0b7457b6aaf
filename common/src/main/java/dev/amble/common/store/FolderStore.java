package dev.amble.common.store;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.NullInputStream;

/** A body store on disk: one file for each body, in 256 folders. */
public final class FolderStore implements PrunableStore {
    /** Syncing a new file can sync its folder too, so writers that shared one would wait for each other. */
    private static final int PARTIAL_FOLDERS = 128;

    private final AtomicInteger begun = new AtomicInteger();
    private final Path root;
    private final Path partials;
    private final Path aside;

    public FolderStore(Path root) {
        this.root = root;
        this.partials = root.resolve("partial");
        this.aside = root.resolve("aside");
    }

    @Override
    public BodyRef put(InputStream bytes) throws IOException {
        try (StagedBody staged = stage(bytes)) {
            staged.commit();
            return staged.ref();
        }
    }

    @Internal
    @Override
    public StagedBody stage(InputStream bytes) throws IOException {
        Path partial =
                partialFolder(begun.getAndIncrement()).resolve(UUID.randomUUID().toString());
        FileChannel file = writing(() -> create(partial));
        Runnable close = () -> {
            IOUtils.closeQuietly(file);
            writing(() -> Files.deleteIfExists(partial));
        };
        try {
            BodyRef body = HashingCopy.copy(bytes, file, this::unwritable);
            return StagedBody.of(body, () -> writing(() -> publish(file, partial, body)), close);
        } catch (IOException | RuntimeException e) {
            close.run();
            throw e;
        }
    }

    @Override
    public InputStream open(BodyRef body) throws IOException {
        Path kept = pathOf(body.sha256());
        // The third attempt finds a body that was restored between the first two.
        for (Path place : List.of(kept, aside.resolve(body.sha256()), kept)) {
            try {
                return Files.newInputStream(place);
            } catch (IOException e) {
                if (!(e instanceof NoSuchFileException && Files.isDirectory(root))) {
                    throw DiskFaults.of("cannot read the body store " + root, e);
                }
            }
        }
        throw new NoSuchFileException(kept.toString());
    }

    @Override
    public long freeBytes() {
        return writing(() -> Files.getFileStore(Files.createDirectories(root)).getUsableSpace());
    }

    /** Leaves nothing behind, and syncs nothing. */
    @Override
    public void check(long bytes) {
        Path probe = partialFolder(0).resolve(UUID.randomUUID().toString());
        writing(() -> {
            ensureFolder(probe);
            try (var file = FileChannel.open(
                    probe,
                    StandardOpenOption.CREATE_NEW,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE)) {
                return HashingCopy.copy(new NullInputStream(bytes), file, this::unwritable);
            }
        });
        Path today = root.resolve(SegmentIds.folderOfDay(Instant.now()));
        Stream.of(List.of(root, root.resolve(SegmentIds.FOLDER), today), partialFolders(), keptFolders())
                .flatMap(List::stream)
                .forEach(FolderStore::checkFolder);
    }

    @Override
    public void list(Shelf shelf, Instant writtenBefore, Consumer<String> each) {
        List<Path> folders = shelf == Shelf.ASIDE ? List.of(aside) : keptFolders();
        for (Path folder : folders) {
            forEachOlder(folder, writtenBefore, name -> {
                if (BodyRef.isHash(name)) each.accept(name);
            });
        }
    }

    @Internal
    @Override
    public Optional<Instant> writtenAt(Shelf shelf, String sha256) {
        Path file = shelf == Shelf.ASIDE ? aside.resolve(sha256) : pathOf(sha256);
        return ifPresent(() -> Files.getLastModifiedTime(file).toInstant());
    }

    @Internal
    @Override
    public void measure(LongConsumer each) {
        for (Shelf shelf : Shelf.values()) {
            list(shelf, Instant.MAX, sha256 -> {
                Path file = shelf == Shelf.ASIDE ? aside.resolve(sha256) : pathOf(sha256);
                ifPresent(() -> Files.size(file)).ifPresent(each::accept);
            });
        }
    }

    @Internal
    @Override
    public SegmentStore segments() {
        return new FolderSegments(root);
    }

    @Internal
    @Override
    public DownloadStore downloads() {
        return new FolderDownloads(this, root.resolve("downloads"));
    }

    @Override
    public void setAside(String sha256) {
        ifPresent(() -> move(pathOf(sha256), aside.resolve(sha256)));
    }

    @Override
    public void restore(String sha256) {
        FileTime now = FileTime.from(Instant.now());
        ifPresent(() -> move(Files.setLastModifiedTime(aside.resolve(sha256), now), pathOf(sha256)));
    }

    @Override
    public void discard(String sha256) {
        writing(() -> Files.deleteIfExists(aside.resolve(sha256)));
    }

    @Override
    public void removePartials(Instant writtenBefore) {
        // An earlier release wrote them beside the folders.
        Stream.concat(Stream.of(partials), partialFolders().stream())
                .forEach(folder -> forEachOlder(folder, writtenBefore, name -> {
                    Path file = folder.resolve(name);
                    if (!Files.isDirectory(file)) writing(() -> Files.deleteIfExists(file));
                }));
    }

    /** A missing folder is fine: it is created when needed. */
    private static void checkFolder(Path folder) {
        if (!Files.exists(folder) || (Files.isDirectory(folder) && Files.isWritable(folder))) return;
        String name = folder.toString();
        throw DiskFaults.of(
                "cannot write to the body store's " + name,
                Files.isDirectory(folder) ? new AccessDeniedException(name) : new FileAlreadyExistsException(name));
    }

    private List<Path> keptFolders() {
        return IntStream.range(0, 256)
                .mapToObj(n -> root.resolve(HexFormat.of().toHexDigits((byte) n)))
                .toList();
    }

    private List<Path> partialFolders() {
        return IntStream.range(0, PARTIAL_FOLDERS).mapToObj(this::partialFolder).toList();
    }

    private Path partialFolder(int n) {
        return partials.resolve(Integer.toString(Math.floorMod(n, PARTIAL_FOLDERS)));
    }

    void forEachOlder(Path folder, Instant writtenBefore, Consumer<String> name) {
        ifPresent(() -> {
            try (var files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    ifPresent(() -> Files.getLastModifiedTime(file).toInstant())
                            .filter(writtenBefore::isAfter)
                            .ifPresent(old -> name.accept(file.getFileName().toString()));
                }
            }
            return folder;
        });
    }

    private static FileChannel create(Path partial) throws IOException {
        ensureFolder(partial);
        return FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    BodyRef publish(FileChannel file, Path partial, BodyRef body) throws IOException {
        file.force(false);
        try (var entry = FileChannel.open(move(partial, pathOf(body.sha256())))) {
            entry.force(true);
        }
        return body;
    }

    /** Returns the folder that the file is now in. */
    private static Path move(Path file, Path target) throws IOException {
        Path folder = ensureFolder(target);
        Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
        return folder;
    }

    private static Path ensureFolder(Path file) throws IOException {
        Path folder = requireNonNull(file.getParent());
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    private Path pathOf(String sha256) {
        return root.resolve(sha256.substring(0, 2)).resolve(sha256);
    }

    <T> Optional<T> ifPresent(Step<T> step) {
        try {
            return Optional.of(step.run());
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    <T> T writing(Step<T> step) {
        try {
            return step.run();
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private StoreException unwritable(IOException cause) {
        return DiskFaults.of("cannot write to the body store " + root, cause);
    }

    interface Step<T> {
        T run() throws IOException;
    }
}
