package dev.amble.common.api;

import dev.amble.common.message.Match;
import java.util.List;

/** What {@code amble check} found. The job is sound when there are no {@code problems}. */
public record CheckReport(List<Page> pages, List<String> problems) {

    /** @param role such as "list items" or "detail page" */
    public record Page(String role, String url, List<Match> matches) {}
}
