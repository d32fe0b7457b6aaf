package dev.amble.common.message;

import dev.amble.common.url.WebUrl;
import java.util.List;

/**
 * What {@code amble.fetched} carries, keyed by host: a body that is waiting to be read. Outcomes without a body go
 * straight to {@code amble.found}.
 *
 * @param sitemaps those of robots.txt, when the reading asks for them
 */
public record Fetched(Order.Task task, Document document, List<WebUrl> sitemaps, Attempt attempt, long cookieVersion)
        implements Message {}
