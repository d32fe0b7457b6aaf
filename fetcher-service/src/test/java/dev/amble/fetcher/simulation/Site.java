package dev.amble.fetcher.simulation;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.url.WebUrl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A host, which judges each request by true time. */
final class Site {
    /** What the fastest clock gains. */
    private static final double DRIFT = 0.999;

    final WebUrl url;
    final Duration crawlDelay;
    final List<String> breaches = new ArrayList<>();
    private final World world;
    private final List<Start> starts = new ArrayList<>();
    private long closedUntil;

    private record Start(long at, Tier tier, Pace pace) {}

    Site(World world, WebUrl url, Duration crawlDelay) {
        this.world = world;
        this.url = url;
        this.crawlDelay = crawlDelay;
    }

    void closedUntil(long time) {
        closedUntil = Math.max(closedUntil, time);
    }

    void requested(Order order) {
        var start = new Start(world.now, order.request().tier(), order.terms().pace());
        starts.forEach(earlier -> checkGap(earlier, start));
        starts.add(start);
        Pace pace = start.pace();
        if (world.now < closedUntil) breaches.add("asked while closed");
        if (pace.dailyCap() != null && starts.size() > pace.dailyCap()) breaches.add("over the daily cap");
        if (pace.batch() != null
                && sinceLastPause(pace.batch().pause()) > pace.batch().size()) {
            breaches.add("no pause after a batch");
        }
    }

    /** A run need not have had work on the host when another's request was made, so the faster of the two is owed. */
    private void checkGap(Start earlier, Start later) {
        Tier lighter = earlier.tier().compareTo(later.tier()) > 0 ? earlier.tier() : later.tier();
        long paced = Math.min(
                earlier.pace().interval(lighter).toNanos(),
                later.pace().interval(lighter).toNanos());
        long owed = Math.max(paced, crawlDelay.toNanos());
        long gap = later.at() - earlier.at();
        if (gap < owed * DRIFT) breaches.add("early: " + gap / World.MILLI + " ms for " + owed / World.MILLI);
    }

    /** An owner that dies as a pause ends may cost that pause its last second. */
    private int sinceLastPause(Duration pause) {
        int first = starts.size() - 1;
        while (first > 0 && starts.get(first).at() - starts.get(first - 1).at() < pause.toNanos() - World.SECOND) {
            first--;
        }
        return starts.size() - first;
    }
}
