package dev.amble.e2e.browser;

import dev.amble.e2e.harness.Api;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Machine;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A Chrome with a debugging port and one tab of its own, as a user would have it, but able to reach only loopback. */
final class UsersChrome implements AutoCloseable {
    private final int port = Machine.freePort();
    private final Child chrome;

    UsersChrome(Path folder, String ownTab) {
        List<String> command = List.of(
                Machine.program("chromium"),
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*",
                "--user-data-dir=" + folder.resolve("chrome-" + port),
                "--remote-debugging-port=" + port,
                ownTab);
        chrome = Child.start(folder, Map.of(), command).awaitOutput("DevTools listening");
    }

    String address() {
        return "http://127.0.0.1:" + port;
    }

    List<String> tabs() {
        return new Api(URI.create(address()), "")
                .get("/json/list")
                .json()
                .valueStream()
                .filter(target -> target.path("type").asString().equals("page"))
                .map(tab -> tab.path("url").asString())
                .toList();
    }

    @Override
    public void close() {
        chrome.close();
    }
}
