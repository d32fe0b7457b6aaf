package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/**
 * Which of a run's or job's items a page shows, as its query gives it.
 *
 * @param q text that an item must hold
 * @param sort a record's field, with a minus sign before it for descending order
 * @param items how many lie before the page
 */
record ItemSearch(
        @Nullable String q, @Nullable String sort, @Nullable Long items) {

    String text() {
        return Normalizer.normalize(requireNonNullElse(q, "").replace("\0", "").strip(), Normalizer.Form.NFC);
    }

    String field() {
        return requireNonNullElse(sort, "").replace("\0", "").replaceFirst("^[-+]", "");
    }

    boolean descending() {
        return sort != null && sort.startsWith("-");
    }

    long offset() {
        return Math.max(0, requireNonNullElse(items, 0L));
    }
}
