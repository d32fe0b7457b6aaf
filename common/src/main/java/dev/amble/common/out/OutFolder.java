package dev.amble.common.out;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileLock;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes items to an out folder, each once, even if it is written repeatedly or the writer is killed. An item's file is
 * written first and its manifest line last; a file that was left without a line is recognised by its bytes.
 *
 * <p>One writer works at a time: threads of one JVM share a monitor, and processes lock the manifest.
 */
public final class OutFolder implements AutoCloseable {
    private static final long SPARE_BYTES = 64L << 20;
    private static final Object[] TURNS = Stream.generate(Object::new).limit(16).toArray();

    /** Where the bytes come from. Its own faults should be unchecked, to tell them from the folder's. */
    public interface Bodies {
        /** Empty when the body is no longer kept. */
        Optional<InputStream> open(Item item) throws IOException;
    }

    private final Path root;
    private final Object turn;
    private ItemFiles files;
    private @Nullable Manifest manifest;
    private @Nullable RecordsFile records;

    /** Creates the folder. */
    public OutFolder(Path folder) throws IOException {
        root = (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).toRealPath();
        turn = TURNS[Math.floorMod(root.hashCode(), TURNS.length)];
        files = new ItemFiles(root);
    }

    /** Throws unless items could be written to the folder. Leaves nothing behind, not even the folder. */
    public static void check(Path folder) throws IOException {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) existing = requireNonNull(existing.getParent());
        if (!Files.isDirectory(existing)) throw new FileAlreadyExistsException(existing.toString());
        Files.delete(Files.createTempFile(existing, ".amble-probe", null));
        JsonLinesFile.requirePlain(folder.resolve(Manifest.NAME));
        requireRoom(existing, 0);
    }

    /** One line for the user about a fault that this class threw. */
    public static String explain(Path folder, IOException fault) {
        String cause = fault.getMessage();
        if (fault instanceof AccessDeniedException) {
            cause = "permission denied";
        } else if (fault instanceof FileAlreadyExistsException taken) {
            cause = taken.getFile() + " is not a folder";
        } else if (fault instanceof FileSystemException refused) {
            cause = requireNonNullElse(refused.getReason(), "no file can be created there");
        }
        return "cannot write to " + folder + ": " + cause;
    }

    /** Removes the items marked as withdrawn, and adds the others. Returns those whose bodies are no longer stored. */
    public List<Item> write(List<Item> items, Bodies bodies) throws IOException {
        List<Item> withdrawn = items.stream().filter(Item::withdrawn).toList();
        List<Item> gone = new ArrayList<>();
        if (!withdrawn.isEmpty()) inTurn(lines -> remove(withdrawn, lines));
        inTurn(lines -> {
            for (Item item : items) {
                if (!item.withdrawn() && !add(item, lines, bodies)) gone.add(item);
            }
        });
        return gone;
    }

    @Override
    public void close() {
        synchronized (turn) {
            try (Manifest lines = manifest;
                    RecordsFile rows = records) {
                manifest = null;
                records = null;
                files = new ItemFiles(root);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private boolean add(Item item, Manifest lines, Bodies bodies) throws IOException {
        Optional<Manifest.Entry> own = lines.of(item);
        if (item.kind() == Recipe.Kind.RECORDS) {
            if (own.isEmpty() || !records().holdsAnyVersionOf(item)) records().add(item);
            if (own.isEmpty()) lines.add(item, RecordsFile.NAME);
            return true;
        }
        Optional<Manifest.Entry> known = own.isPresent() ? own : lines.twinOf(item);
        known = known.filter(entry -> files.accepts(entry.file()));
        if (own.isPresent() && known.isEmpty()) return true;
        String name = known.isPresent() ? known.get().file() : files.nameFor(item, lines::names);
        if (!files.has(name)) {
            requireRoom(root, item.bytes());
            try (InputStream body = bodies.open(item).orElse(null)) {
                if (body == null) return false;
                files.put(name, body, item.bytes());
            }
        }
        if (known.filter(entry -> entry.url().equals(item.url())).isEmpty() && own.isEmpty()) lines.add(item, name);
        return true;
    }

    /**
     * Deletes files before their lines, so that an interrupted removal is finished when the items are written again.
     */
    private void remove(List<Item> items, Manifest lines) throws IOException {
        Set<String> ids = new HashSet<>();
        Map<String, String> unused = new HashMap<>();
        for (Item item : items) {
            lines.of(item).ifPresent(entry -> {
                ids.add(entry.id());
                unused.put(entry.file(), entry.sha256());
            });
        }
        if (ids.isEmpty()) return;
        lines.journal.copyTo(files.partial(), line -> {
            Manifest.Entry entry = Manifest.Entry.of(line);
            if (ids.contains(entry.id())) return false;
            unused.remove(entry.file());
            return true;
        });
        for (var file : unused.entrySet()) files.remove(file.getKey(), file.getValue());
        Files.move(files.partial(), root.resolve(Manifest.NAME), StandardCopyOption.ATOMIC_MOVE);
    }

    private RecordsFile records() throws IOException {
        if (records == null) {
            records = new RecordsFile(root);
            records.catchUp();
        }
        return records;
    }

    private interface Work {
        void on(Manifest lines) throws IOException;
    }

    private void inTurn(Work work) throws IOException {
        synchronized (turn) {
            try {
                while (!tryTurn(work)) close();
            } catch (IOException | RuntimeException e) {
                close();
                throw e;
            }
        }
    }

    /** Does nothing, and returns false, when the files are no longer those that were read. */
    private boolean tryTurn(Work work) throws IOException {
        if (manifest == null) manifest = new Manifest(Files.createDirectories(root));
        Manifest lines = manifest;
        try (FileLock held = lines.journal.lock()) {
            if (lines.journal.isStale() || (records != null && records.isStale())) return false;
            lines.catchUp();
            if (records != null) records.catchUp();
            Files.deleteIfExists(files.partial());
            work.on(lines);
            return true;
        }
    }

    private static void requireRoom(Path folder, long bytes) throws IOException {
        long free = folder.toFile().getUsableSpace();
        // A file system that reports no size at all, as some network mounts do, is left to fail by itself.
        if (free < bytes + SPARE_BYTES && folder.toFile().getTotalSpace() > 0) {
            throw new IOException("its disk is nearly full (" + (free >> 20) + " MB free)");
        }
    }
}
