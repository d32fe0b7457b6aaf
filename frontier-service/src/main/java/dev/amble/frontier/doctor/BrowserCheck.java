package dev.amble.frontier.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.api.Diagnosis.Check;
import dev.amble.common.bus.Bus;
import dev.amble.common.bus.BusInspector;
import dev.amble.common.bus.Topic;
import dev.amble.common.job.Pace;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Reason;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.store.BodyStore;
import dev.amble.common.url.WebUrl;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Has a reveal render a stored page, which shows that it has a working browser and shares the frontier's store. The page
 * makes no request. The order names a unit that cannot exist, so the ring ignores its outcome.
 */
record BrowserCheck(BusInspector kafka, Bus bus, BodyStore store, Clock clock) implements HealthCheck {
    private static final String NAME = "browser";
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final WebUrl ADDRESS = WebUrl.of("http://doctor.invalid/");
    private static final String TITLE = "Set by a script";
    private static final String PAGE =
            "<title>Check</title><p>A page for amble doctor.<script>document.title = '" + TITLE + "'</script>";

    @Override
    public Check run() {
        if (kafka.readers(Topic.RENDER) == 0) {
            return Check.failed(NAME, "no reveal is running", "Start reveal. If it runs, see its log.");
        }
        long unit = ThreadLocalRandom.current().nextLong(Long.MIN_VALUE, 0);
        String key = Long.toString(unit);
        RenderOrder order = order(unit);
        return kafka.await(Topic.FOUND, key, Found.class, PATIENCE, () -> Bus.await(bus.send(Topic.RENDER, key, order)))
                .map(found -> judge(((Found.Ended) found).outcome()))
                .orElseGet(
                        () -> Check.warning(
                                NAME,
                                "no reveal rendered a page in " + PATIENCE.toSeconds() + " s",
                                "If runs keep its browsers busy, add replicas or raise AMBLE_BROWSER_TABS. If not, see its log."));
    }

    static Check judge(Outcome outcome) {
        if (outcome instanceof Outcome.Read read
                && read.finding() instanceof Finding.Page page
                && TITLE.equals(page.title())) {
            return Check.ok(NAME, "reveal rendered a page and ran its script");
        }
        if (!(outcome instanceof Outcome.Failed failed)) {
            return Check.warning(
                    NAME, "the page came back without its script having run", "Ask again, or see reveal's log.");
        }
        // Most jobs need no browser. The reason says how to get one.
        return failed.why().cause() == Reason.Cause.NO_BROWSER
                ? Check.warning(
                        NAME,
                        "pages that scripts build cannot be read",
                        failed.why().detail())
                : Check.failed(
                        NAME,
                        failed.why().detail(),
                        "See reveal's log, and check that it has the frontier's AMBLE_STORE.");
    }

    private RenderOrder order(long unit) {
        try {
            var page = new Document(
                    ADDRESS, store.put(new ByteArrayInputStream(PAGE.getBytes(UTF_8))), "text/html", null, null);
            var terms = new Terms("doctor", unit, ADDRESS, Pace.DEFAULT, ZoneOffset.UTC, 0, false, clock.instant());
            return new RenderOrder(
                    new Ticket(unit, 1), terms, page, new RenderOrder.Snapshot(new Reading.Page(false, null)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String remedy() {
        return "This check needs Kafka and the store, so repair those first.";
    }
}
