package dev.amble.frontier.task;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Download;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Request;
import dev.amble.common.text.Digests;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A task's state across retries and redirects.
 *
 * @param request the errand's own request, or the one that redirects have led to
 * @param queue the backlog queue that the task came from
 * @param known the copy that an earlier run of the same named job stored
 * @param route a hash of each redirect that was followed, to detect loops
 * @param interruptions of its render, if there were any
 * @param download the parts of its file that have been stored
 */
public record Journey(
        Errand errand,
        Request request,
        int failures,
        int hops,
        @Nullable Integer queue,
        @Nullable Document known,
        @Nullable List<Integer> route,
        @Nullable Interruptions interruptions,
        @Nullable Download download) {

    public Journey(
            Errand errand,
            Request request,
            int failures,
            int hops,
            @Nullable Integer queue,
            @Nullable Document known,
            @Nullable List<Integer> route) {
        this(errand, request, failures, hops, queue, known, route, null, null);
    }

    public Journey(
            Errand errand, Request request, int failures, int hops, @Nullable Integer queue, @Nullable Document known) {
        this(errand, request, failures, hops, queue, known, null);
    }

    public static Journey of(Errand errand, @Nullable Integer queue, @Nullable Document known) {
        return new Journey(errand, errand.request(), 0, 0, queue, known);
    }

    public Purpose purpose() {
        return errand.purpose();
    }

    public Journey afterFailure() {
        return new Journey(errand, request, failures + 1, hops, queue, known, route, interruptions, download);
    }

    /** Each part that arrives gives the task its tries back. */
    Journey afterPart(Download soFar) {
        return new Journey(errand, request, 0, hops, queue, known, route, interruptions, soFar);
    }

    /** Asks for the errand's own URL again, and keeps the parts. */
    Journey withoutRedirects() {
        return new Journey(errand, errand.request(), failures + 1, 0, queue, known, null, interruptions, download);
    }

    /** Without a picture that has been clicked, so that a render which starts again goes on with the rest. */
    @Internal
    public Journey afterClick(WebUrl clicked) {
        if (!(purpose() instanceof Purpose.Click click)) return this;
        List<WebUrl> left =
                click.shown().stream().filter(shown -> !shown.equals(clicked)).toList();
        var rest = new Errand(errand.request(), new Purpose.Click(click.page(), left));
        return new Journey(rest, request, failures, hops, queue, known, route);
    }

    Journey with(Interruptions counted) {
        return new Journey(errand, request, failures, hops, queue, known, route, counted, download);
    }

    public Journey afterRedirect(Outcome.Redirected redirect) {
        List<Integer> longer = new ArrayList<>(requireNonNullElse(route, List.of()));
        longer.add(hopTo(redirect.target()));
        return new Journey(
                errand,
                request.redirectedTo(redirect.target(), redirect.status()),
                failures,
                hops + 1,
                queue,
                known,
                longer,
                null,
                download);
    }

    /** How often the current URL has already redirected to the target. */
    public int timesSentTo(WebUrl target) {
        return route == null ? 0 : Collections.frequency(route, hopTo(target));
    }

    private int hopTo(WebUrl target) {
        return Digests.key(UrlKey.text(request.url()), UrlKey.text(target)).hashCode();
    }

    public Journey restarted() {
        return of(errand, queue, known);
    }

    /** Turns the task into a browser render of a page whose plain HTML was not enough. */
    public Journey rendering(Outcome.Read plain) {
        return of(new Errand(errand.request(), new Purpose.Snapshot(plain, purpose())), queue, known);
    }

    /** The browser's work, where the task is one for the browser. */
    @Internal
    public Optional<Purpose.Render> render() {
        return purpose() instanceof Purpose.Render render ? Optional.of(render) : Optional.empty();
    }

    /** The result from the plain HTML, if the task has since become a browser snapshot. */
    @Internal
    public Optional<Outcome.Read> beforeSnapshot() {
        return purpose() instanceof Purpose.Snapshot snapshot ? Optional.of(snapshot.plain()) : Optional.empty();
    }

    /** The errand as it was before any snapshot. */
    public Errand plain() {
        return purpose() instanceof Purpose.Snapshot snapshot ? new Errand(errand.request(), snapshot.of()) : errand;
    }
}
