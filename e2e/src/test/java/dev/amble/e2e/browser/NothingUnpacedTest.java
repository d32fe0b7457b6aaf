package dev.amble.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.junit.jupiter.api.Test;

/** A page tries every way out of the browser. What reaches its site came through the fetcher, at the site's pace. */
class NothingUnpacedTest {
    private static final String PAGE = """
            <!doctype html><title>Leaks</title>
            <link rel=prefetch href=/never/prefetch><link rel=preload as=font crossorigin href=/never/font.woff2>
            <script type=speculationrules>
            {"prefetch": [{"urls": ["/never/speculated"]}], "prerender": [{"urls": ["/never/prerendered"]}]}</script>
            <main id=list></main><video src=/never/film.mp4 autoplay muted></video><script>
            const attempts = [
              () => new Worker('/worker.js'),
              () => new SharedWorker('/never/shared.js'),
              () => navigator.serviceWorker.register('/never/service.js'),
              () => new WebSocket(`ws://${location.host}/never/socket`),
              () => new EventSource('/never/events'),
              () => navigator.sendBeacon('/never/beacon', 'seen'),
              () => fetch('/never/farewell', {method: 'POST', keepalive: true}),
              () => new Image().src = '/never/pixel?' + Date.now(),
              () => window.open('/never/popup'),
              () => {
                const peer = new RTCPeerConnection({iceServers: [{urls: 'stun:%s'}]});
                peer.createDataChannel('out');
                peer.setLocalDescription();
              },
            ];
            for (const attempt of attempts) try { attempt(); } catch {}
            Promise.all([1, 2, 3].map(n => fetch('/burst?' + n)));
            fetch('/hop/1').then(async answer => list.innerHTML = await answer.text());
            </script>""";
    private static final String WORKER =
            "new WebSocket(`ws://${location.host}/never/worker-socket`); fetch('/from-worker');";

    private final Installation amble = Installation.shared();

    @Test
    void inItsOwnChromium() throws IOException {
        Machine.program("chromium");
        render("--scroll", "wheel");
    }

    @Test
    void inAnAttachedChrome() throws IOException {
        try (var chrome = new UsersChrome(amble.folder(), "about:blank")) {
            render("--cdp", chrome.address());
        }
    }

    private void render(String flag, String value) throws IOException {
        try (Site site = Site.start().gallery(1);
                DatagramChannel stun = DatagramChannel.open()) {
            stun.bind(new InetSocketAddress(site.host(), 0)).configureBlocking(false);
            site.page("/", PAGE.formatted(site.host() + ":" + stun.socket().getLocalPort()))
                    .file("/worker.js", Response.of("text/javascript", WORKER))
                    .detail("/from-worker", "")
                    .detail("/burst", "")
                    .route("/hop/1", Tier.DETAIL, visit -> Response.redirect("/hop/2"))
                    .route("/hop/2", Tier.DETAIL, visit -> Response.redirect("/hop/3"))
                    .detail("/hop/3", "<a href=/originals/1.jpg><img src=/thumbs/1.jpg></a>");

            RunSummary run =
                    amble.run("images", site.url("/"), "--multiplier", 0.5, "--user-agent", "Amble/test", flag, value);

            assertThat(run.saved()).as("%s", run).isOne();
            assertThat(site.requested())
                    .containsSubsequence("/hop/1", "/hop/2", "/hop/3")
                    .contains("/worker.js", "/from-worker", "/burst?1", "/burst?2", "/burst?3")
                    .doesNotHaveDuplicates()
                    .noneMatch(target -> target.startsWith("/never/"));
            assertThat(site.visits())
                    .allMatch(visit -> visit.header("User-Agent").equals("Amble/test"));
            assertThat(stun.receive(ByteBuffer.allocate(64)))
                    .as("the sender of a WebRTC packet")
                    .isNull();
            site.assertSpaced(0.5);
        }
    }
}
