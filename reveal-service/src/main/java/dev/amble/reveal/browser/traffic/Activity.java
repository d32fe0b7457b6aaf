package dev.amble.reveal.browser.traffic;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Tracks a page's requests and navigations. {@link Traffic} writes it; the render's goal reads it. */
public final class Activity {
    private static final int MOST_NOTED = 200;

    /** A request repeated more often than this without new content counts as polling, and is not waited for. */
    private static final int SAME_REQUESTS = 3;

    private static final int SAME_PATHS = 30;

    // All guarded by this.
    private final Map<String, Integer> repeats = new HashMap<>();
    private final Set<String> polled = new HashSet<>();
    private final List<WebUrl> images = new ArrayList<>();
    private final List<WebUrl> navigations = new ArrayList<>();
    private CompletableFuture<Boolean> change = new CompletableFuture<>();
    private int pending;
    private int requests;
    private boolean failed;

    /** Whether a request that the page may be waiting for is unanswered. */
    public synchronized boolean pending() {
        return pending > 0;
    }

    /** How many such requests the page has made. */
    public synchronized int requests() {
        return requests;
    }

    /** Whether a script, or a script's request, has failed since the last progress. */
    public synchronized boolean failed() {
        return failed;
    }

    /** Records that the page showed something new, which clears the failure flag and the polling counts. */
    public synchronized void progressed() {
        failed = false;
        repeats.clear();
    }

    /** Completes when such a request next starts or ends, or a navigation is held back. */
    public synchronized CompletableFuture<Boolean> nextChange() {
        return change;
    }

    public synchronized void forgetTargets() {
        images.clear();
        navigations.clear();
    }

    /** The images asked for since {@link #forgetTargets}, in order. */
    public synchronized List<WebUrl> images() {
        return List.copyOf(images);
    }

    /** Where the page has tried to go since {@link #forgetTargets}, in order. */
    public synchronized List<WebUrl> navigations() {
        return List.copyOf(navigations);
    }

    @Internal
    public synchronized void forgetNavigations() {
        navigations.clear();
    }

    public synchronized void heldBack(WebUrl navigation) {
        if (navigations.size() < MOST_NOTED) navigations.add(navigation);
        changed();
    }

    synchronized void askedFor(WebUrl image) {
        if (images.size() < MOST_NOTED) images.add(image);
    }

    /** Returns whether the request is waited for. If so, {@link #ended} must follow. */
    synchronized boolean started(Request request) {
        boolean polling = request.tier() != Tier.FILE
                && (isPolled(request.method() + request.key(), SAME_REQUESTS)
                        || isPolled(request.url().host() + request.url().path(), SAME_PATHS));
        if (polling) return false;
        pending++;
        requests++;
        changed();
        return true;
    }

    synchronized void ended(boolean failure) {
        pending--;
        failed |= failure;
        changed();
    }

    private boolean isPolled(String target, int most) {
        if (repeats.size() > MOST_NOTED * 10) repeats.clear();
        if (repeats.merge(target, 1, Integer::sum) > most && polled.size() < MOST_NOTED) polled.add(target);
        return polled.contains(target);
    }

    private void changed() {
        CompletableFuture<Boolean> due = change;
        change = new CompletableFuture<>();
        due.complete(true);
    }
}
