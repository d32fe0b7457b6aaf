package dev.amble.reveal.browser.chromium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.reveal.browser.cdp.BrowserException;
import dev.amble.reveal.browser.cdp.Connection;
import dev.amble.reveal.browser.cdp.PipeWire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One headless Chromium. It is driven through a pipe, so no debugging port is open and it exits with this process. */
final class Chromium implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Chromium.class);

    /** Java can hand a child only its standard streams, and Chromium wants descriptors 3 and 4. */
    private static final String PIPE = "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2";

    /** Chromium makes a socket 45 characters below its temporary folder, and a socket's path is at most 104. */
    private static final int LONGEST_TEMPORARY_FOLDER = 55;

    private static final List<String> FLAGS = List.of(
            "--headless",
            "--remote-debugging-pipe",
            "--no-startup-window",
            "--no-first-run",
            "--no-default-browser-check",
            "--password-store=basic",
            "--use-mock-keychain",
            // No network of its own.
            "--proxy-bypass-list=" + DeadProxy.NO_BYPASS,
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + DeadProxy.HOST,
            "--webrtc-ip-handling-policy=disable_non_proxied_udp",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--disable-features=HttpsUpgrades,MediaRouter,OptimizationHints,Translate,BackForwardCache,PaintHolding"
                    + ",SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
            // Turn off features that cost time or memory and do not affect pictures.
            "--block-new-web-contents",
            "--renderer-process-limit=4",
            "--disable-extensions",
            "--disable-component-extensions-with-background-pages",
            "--disable-default-apps",
            "--disable-breakpad",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--disable-smooth-scrolling",
            "--disable-background-timer-throttling",
            "--disable-renderer-backgrounding",
            "--mute-audio");

    private final Process process;
    private final Connection connection;
    private final ProfileFolder profile;
    private int pages;

    private Chromium(Process process, ProfileFolder profile) {
        this.process = process;
        this.connection = Connection.over(new PipeWire(process));
        this.profile = profile;
    }

    static Chromium start(Launch launch, DeadProxy proxy) {
        Path program = Installation.require(launch.program());
        try {
            var chromium = launch(program, launch, proxy);
            chromium.awaitReady(program);
            return chromium;
        } catch (IOException e) {
            throw BrowserException.crashed("cannot start " + program + ": " + e.getMessage());
        }
    }

    Connection connection() {
        return connection;
    }

    /** Counts one more page, and gives the number so far. */
    int countPage() {
        return ++pages;
    }

    @Override
    public void close() {
        connection.close();
        try {
            process.waitFor(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        profile.close();
    }

    private static Chromium launch(Path program, Launch launch, DeadProxy proxy) throws IOException {
        ProfileFolder profile = ProfileFolder.createIn(ProfileFolder.TEMPORARY);
        Path folder = profile.path();
        var builder = new ProcessBuilder(command(program, launch, proxy, folder))
                .redirectError(folder.resolve("log").toFile());
        // The browser runs strangers' code, and has no use for this service's passwords.
        builder.environment().keySet().removeIf(name -> name.matches("(AMBLE|SPRING|AWS)_.*"));
        // Its crash database, caches and temporary files go with the profile, and need no writable home.
        builder.environment().put("XDG_CONFIG_HOME", folder.toString());
        builder.environment().put("XDG_CACHE_HOME", folder.toString());
        if (folder.toString().length() <= LONGEST_TEMPORARY_FOLDER) {
            builder.environment().put("TMPDIR", folder.toString());
        }
        try {
            return new Chromium(builder.start(), profile);
        } catch (IOException e) {
            profile.close();
            throw e;
        }
    }

    private static List<String> command(Path program, Launch launch, DeadProxy proxy, Path folder) {
        List<String> command = new ArrayList<>(List.of("sh", "-c", PIPE, program.toString()));
        command.addAll(FLAGS);
        command.add("--user-data-dir=" + folder.resolve("profile"));
        command.add("--proxy-server=" + proxy.address());
        command.add("--js-flags=--max-old-space-size=" + launch.heapMegabytes());
        // Chromium refuses to start its sandbox as root.
        if (!launch.sandbox() || "root".equals(System.getProperty("user.name"))) command.add("--no-sandbox");
        return command;
    }

    private void awaitReady(Path program) throws IOException {
        try {
            connection.browser().call("Browser.getVersion", Map.of());
        } catch (BrowserException e) {
            if (connection.isOpen()) {
                close();
                throw e;
            }
            String log = new String(Files.readAllBytes(profile.path().resolve("log")), UTF_8).strip();
            close();
            LOG.warn("{} did not start: {}", program, log);
            throw BrowserException.missing(program + " did not start: "
                    + (log.toLowerCase(Locale.ROOT).contains("sandbox")
                            ? "its sandbox cannot run here; allow user namespaces, or set AMBLE_BROWSER_SANDBOX=false"
                            : "see the log, or set AMBLE_CHROMIUM to a Chromium or Chrome that works"));
        }
    }
}
