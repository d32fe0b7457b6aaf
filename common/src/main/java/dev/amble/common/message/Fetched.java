package dev.amble.common.message;

import dev.amble.common.store.Locator;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A fetched body that is waiting to be parsed: the message of {@code amble.fetched}, keyed by host. Outcomes without a
 * body go straight to {@code amble.found}.
 *
 * @param sitemaps the sitemaps named in robots.txt, if the task asks for them
 * @param places by hash, of the packed bodies that the reading needs and the attempt's capture does not hold
 * @param firstCapturedAt when the body was first captured, if that was before this attempt and the reading has dates
 */
public record Fetched(
        Order.Task task,
        Document document,
        List<WebUrl> sitemaps,
        Attempt attempt,
        long cookieVersion,
        @Nullable Map<String, Locator> places,
        @Nullable Instant firstCapturedAt)
        implements Message {
    public Fetched(Order.Task task, Document document, List<WebUrl> sitemaps, Attempt attempt, long cookieVersion) {
        this(task, document, sitemaps, attempt, cookieVersion, null, null);
    }
}
