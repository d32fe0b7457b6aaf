package dev.amble.common.message;

import dev.amble.common.url.WebUrl;
import java.util.List;

/**
 * A fetched body that is waiting to be parsed: the message of {@code amble.fetched}, keyed by host. Outcomes without a
 * body go straight to {@code amble.found}.
 *
 * @param sitemaps the sitemaps named in robots.txt, if the task asks for them
 */
public record Fetched(Order.Task task, Document document, List<WebUrl> sitemaps, Attempt attempt, long cookieVersion)
        implements Message {}
