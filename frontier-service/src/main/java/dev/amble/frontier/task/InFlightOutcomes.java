package dev.amble.frontier.task;

import dev.amble.common.bus.Bookmarks;
import dev.amble.common.bus.Bookmarks.Bookmark;
import dev.amble.common.bus.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Waits until the outcomes that were in Kafka at one moment have passed through reveal and the frontier. A task that
 * has no outcome after that was lost with its fetcher.
 */
final class InFlightOutcomes {
    /** The longest wait. After it, a repeated request does less harm than a stalled run. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Deque<Topic> ahead = new ArrayDeque<>(List.of(Topic.FETCHED, Topic.FOUND));
    private final Bookmarks bookmarks;
    private final Instant began;
    private Optional<Bookmark> bookmark = Optional.empty();

    InFlightOutcomes(Bookmarks bookmarks, Instant began) {
        this.bookmarks = bookmarks;
        this.began = began;
    }

    Instant began() {
        return began;
    }

    boolean over(Instant now) {
        while (!ahead.isEmpty()) {
            if (bookmark.isEmpty()) bookmark = bookmarks.atEndOf(ahead.element());
            if (bookmark.filter(bookmarks::passed).isEmpty()) return now.isAfter(began.plus(PATIENCE));
            ahead.remove();
            bookmark = Optional.empty();
        }
        return true;
    }
}
