package dev.amble.reveal.browser.chromium;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.FileSystemUtils;

/**
 * The temporary folder of one Chromium. The owning process holds a file lock in it, which the OS releases however the
 * process ends, so other processes can tell abandoned folders from live ones.
 */
final class ProfileFolder implements AutoCloseable {
    static final Path TEMPORARY = Path.of(System.getProperty("java.io.tmpdir"));

    private static final Logger LOG = LoggerFactory.getLogger(ProfileFolder.class);
    private static final String PREFIX = "amble-chromium-";
    private static final String LOCK = "owner.lock";

    /**
     * The age at which a folder without a lock (from version 0.1.0) counts as abandoned. No browser lives that long.
     */
    private static final Duration LONGEST_USE = Duration.ofDays(1);

    /** Guarded by the class. Our own locks must not be tested: closing the file would release them (POSIX, fcntl). */
    private static final Set<Path> OWN = new HashSet<>();

    private final Path path;
    private final FileChannel lock;

    private ProfileFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    static synchronized ProfileFolder createIn(Path parent) throws IOException {
        Path path = Files.createTempDirectory(parent, PREFIX);
        Path draft = path.resolve(LOCK + ".new");
        var folder = new ProfileFolder(path, FileChannel.open(draft, CREATE_NEW, WRITE));
        try {
            // Lock first and rename after, so that no other process sees the file unlocked.
            folder.lock.lock();
            Files.move(draft, path.resolve(LOCK));
        } catch (IOException e) {
            LOG.debug("Cannot lock {}, so only its age will tell that it is abandoned", path, e);
        }
        OWN.add(path);
        return folder;
    }

    /** Removes the folders that this user's killed processes have left. */
    static synchronized void removeAbandonedIn(Path parent, Instant now) {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "[0-9]*")) {
            for (Path folder : folders) {
                if (isAbandoned(folder, now)) remove(folder);
            }
        } catch (IOException | DirectoryIteratorException e) {
            LOG.warn("Cannot look for abandoned browser profiles in {}: {}", parent, e.toString());
        }
    }

    Path path() {
        return path;
    }

    @Override
    public void close() {
        remove(path);
        synchronized (ProfileFolder.class) {
            try {
                lock.close();
            } catch (IOException e) {
                LOG.debug("Cannot unlock {}", path, e);
            }
            OWN.remove(path);
        }
    }

    private static boolean isAbandoned(Path folder, Instant now) {
        try {
            if (OWN.contains(folder) || !isThisUsersFolder(folder)) return false;
            if (!Files.exists(folder.resolve(LOCK))) {
                Instant changed = Files.getLastModifiedTime(folder).toInstant();
                return changed.plus(LONGEST_USE).isBefore(now) && !isNamedByAProcess(folder);
            }
            try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), WRITE)) {
                return lock.tryLock() != null;
            }
        } catch (IOException goneOrUnreadable) {
            return false;
        }
    }

    private static boolean isThisUsersFolder(Path folder) throws IOException {
        return Files.isDirectory(folder, NOFOLLOW_LINKS)
                && Files.getOwner(folder, NOFOLLOW_LINKS).equals(ownerOfNewFileBeside(folder));
    }

    /** The property {@code user.name} would not do: a container's user often has a number and no name. */
    private static UserPrincipal ownerOfNewFileBeside(Path folder) throws IOException {
        Path file = Files.createTempFile(folder.getParent(), "amble-owner-", null);
        try {
            return Files.getOwner(file);
        } finally {
            Files.delete(file);
        }
    }

    private static boolean isNamedByAProcess(Path folder) {
        return ProcessHandle.allProcesses()
                .anyMatch(process -> process.info().commandLine().orElse("").contains(folder.toString()));
    }

    private static void remove(Path folder) {
        try {
            FileSystemUtils.deleteRecursively(folder);
        } catch (IOException e) {
            LOG.warn("Cannot remove Chromium's profile {}: {}", folder, e.toString());
        }
    }
}
