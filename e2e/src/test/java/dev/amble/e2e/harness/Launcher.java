package dev.amble.e2e.harness;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code bin/amble}, laid out as in a release, over the classes under test. Commands and stacks then run on the shipped
 * libraries alone, and start from the launcher's class archive, in half the processor time.
 */
final class Launcher {
    private static final Path SCRIPT = install(Scratch.folder());

    private Launcher() {}

    static List<String> command(Object... arguments) {
        // A build that was started in the background ignores Ctrl-C, and its children would inherit that.
        Stream<String> withCtrlC = Stream.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV", "--");
        return Stream.concat(Stream.concat(withCtrlC, Stream.of("sh", SCRIPT)), Stream.of(arguments))
                .map(String::valueOf)
                .toList();
    }

    private static Path install(Path folder) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Scratch.delete(folder)));
        Path cli = Installation.ROOT.resolve("cli");
        for (Path script : Scratch.filesIn(cli.resolve("src/dist/bin"))) {
            Scratch.write(folder.resolve("bin").resolve(script.getFileName()), Scratch.read(script));
        }
        Scratch.write(folder.resolve("libraries"), Scratch.read(cli.resolve("target/libraries")));
        writeClassPath(folder.resolve("app/modules.jar"));
        Path script = folder.resolve("bin/amble");
        Child.start(folder, Map.of(), List.of("sh", script.toString(), "warm-up"))
                .finish();
        return script;
    }

    /** A jar that only names the modules, which are folders or jars, depending on the Maven phase. */
    private static void writeClassPath(Path jar) {
        Path root = Installation.ROOT.normalize();
        String modules = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> entry.startsWith(root)
                        && !root.relativize(entry).toString().contains("e2e"))
                .map(entry -> entry.toUri().toString())
                .collect(Collectors.joining(" "));
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, modules);
        try {
            Files.createDirectories(jar.getParent());
            new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
