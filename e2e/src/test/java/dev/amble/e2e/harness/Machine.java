package dev.amble.e2e.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** What a test needs from the machine and the build. A lack skips the test, but in CI it fails it. */
public final class Machine {
    private static final AtomicInteger PORTS = new AtomicInteger(12_000 + new Random().nextInt(6_000));

    private Machine() {}

    public static String program(String name) {
        return needed(
                        name + " on the PATH",
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(folder -> Path.of(folder, name))
                                .filter(Files::isExecutable))
                .toString();
    }

    /** A file that {@code mvn package} makes. */
    public static Path packaged(String module, String ending) {
        return needed(
                module + "/target/*" + ending + ", which `mvn package` makes",
                Scratch.filesIn(Installation.ROOT.resolve(module + "/target")).stream()
                        .filter(file -> file.toString().endsWith(ending)));
    }

    /** Below the ports that the system and the local stack choose from, so it stays free. */
    public static int freePort() {
        while (true) {
            try (var socket = new ServerSocket(PORTS.incrementAndGet(), 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (IOException e) {
                if (PORTS.get() >= 20_000) throw new UncheckedIOException(e);
            }
        }
    }

    private static Path needed(String what, Stream<Path> places) {
        Optional<Path> found = places.findFirst();
        assumeTrue(found.isPresent() || System.getenv("CI") != null, "needs " + what);
        return found.orElseThrow(() -> new AssertionError("needs " + what));
    }
}
