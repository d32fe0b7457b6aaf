package dev.amble.cli.stack;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The lock that lets only one stack run in a home. It locks three bytes of a file, and the system releases them however
 * the process ends, so no stale file, reused pid or zombie looks like a running stack.
 *
 * <p>Only a starting stack locks {@link #CLAIMED}, so a status check never makes a start fail. The holder itself must
 * not check the status: closing any descriptor of a file drops the process's locks on it (POSIX, fcntl).
 */
final class HomeLock implements AutoCloseable {
    private static final String LOCK = "stack.lock";
    private static final String HOLDER = "stack.properties";
    private static final int CLAIMED = 0;
    private static final int NAMED = 1;
    private static final int SERVING = 2;

    enum State {
        VACANT,
        /** Starting, or stopping. */
        CHANGING,
        SERVING
    }

    private final Home home;
    private final FileChannel file;
    private @Nullable FileLock serving;

    private HomeLock(Home home, FileChannel file) {
        this.home = home;
        this.file = file;
    }

    /** Empty if another process holds the lock. Others can read {@code facts} for as long as this one holds it. */
    static Optional<HomeLock> claim(Home home, Map<String, String> facts) {
        try {
            FileChannel file = FileChannel.open(home.file(LOCK), CREATE, READ, WRITE);
            if (file.tryLock(CLAIMED, 1, false) == null) {
                file.close();
                return Optional.empty();
            }
            Map<String, String> named = new HashMap<>(facts);
            named.put("pid", String.valueOf(ProcessHandle.current().pid()));
            home.write(HOLDER, named);
            file.lock(NAMED, 1, false);
            return Optional.of(new HomeLock(home, file));
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    static synchronized State of(Home home) {
        try (FileChannel file = FileChannel.open(home.file(LOCK), READ)) {
            if (file.tryLock(NAMED, 1, true) != null) return State.VACANT;
            return file.tryLock(SERVING, 1, true) == null ? State.SERVING : State.CHANGING;
        } catch (NoSuchFileException e) {
            return State.VACANT;
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    static Properties facts(Home home) {
        return home.read(HOLDER);
    }

    static Optional<ProcessHandle> holder(Home home) {
        if (of(home) == State.VACANT) return Optional.empty();
        return Optional.ofNullable(facts(home).getProperty("pid"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)));
    }

    synchronized void serve(boolean open) {
        try {
            if (serving != null) serving.release();
            serving = open ? file.lock(SERVING, 1, false) : null;
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }
}
