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
 * Follows the outcomes that were in Kafka at one moment until they have been applied, first through reveal and then
 * through the frontier. A task that is still unanswered after that has really been lost with its owner.
 */
final class InFlightOutcomes {
    /** After this long a repeated request is the lesser harm. */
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
