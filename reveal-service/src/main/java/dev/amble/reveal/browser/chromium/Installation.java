package dev.amble.reveal.browser.chromium;

import static java.util.Objects.requireNonNullElse;

import dev.amble.reveal.browser.cdp.BrowserException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the machine's Chromium or Chrome. It is looked for at each start, so installing one needs no restart. */
public final class Installation {
    private static final List<String> NAMES =
            List.of("chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome");
    private static final List<String> ON_MACOS = List.of(
            "/Applications/Chromium.app/Contents/MacOS/Chromium",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
    private static final String REMEDY = "install Chromium (\"apt install chromium\", or \"brew install --cask"
            + " google-chrome\" on macOS), or set AMBLE_CHROMIUM to the program of a Chromium or Chrome";

    private Installation() {}

    /** @param named a path, or a name on the PATH; blank for the usual ones */
    public static Optional<Path> find(String named) {
        List<String> folders =
                List.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator));
        Stream<String> wanted = named.isBlank() ? Stream.concat(NAMES.stream(), ON_MACOS.stream()) : Stream.of(named);
        return wanted.flatMap(name -> name.contains(File.separator)
                        ? Stream.of(Path.of(name))
                        : folders.stream().filter(folder -> !folder.isEmpty()).map(folder -> Path.of(folder, name)))
                .filter(program -> Files.isRegularFile(program) && Files.isExecutable(program))
                .findFirst();
    }

    static Path require(String named) {
        String lack = named.isBlank() ? "none was found" : "AMBLE_CHROMIUM names " + named + ", which is no program";
        return find(named)
                .orElseThrow(() -> BrowserException.missing("the page needs a browser, and " + lack + ": " + REMEDY));
    }
}
