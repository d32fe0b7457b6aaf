package dev.amble.frontier.task;

import dev.amble.common.url.WebUrl;
import java.util.regex.Pattern;

/** Knows the places to which sites redirect a request for something that they no longer have. */
final class DeadEnds {
    /** A bare 404 further down a path may be an id. */
    private static final Pattern NOT_FOUND = Pattern.compile("(?i)(^/404/?|/errors?[/_-]?404/?|/404\\.\\w+"
            + "|/((page|image|img|file|photo|404)[_-]?)?not[_-]?found(\\.\\w+|/)?"
            + "|/(no[_-]?(image|img|photo)|removed)\\.(png|gif|jpe?g|webp|svg))$");

    private DeadEnds() {}

    static boolean isOne(WebUrl target, Errand errand) {
        WebUrl asked = errand.url();
        if (isNotFound(target))
            return !isNotFound(asked)
                    && !asked.toString().substring(asked.origin().length()).contains("404");
        // As one more page a front page does no harm, but it would fill a record with the wrong values.
        return errand.purpose() instanceof Purpose.Fields
                && target.host().equals(asked.host())
                && isFront(target)
                && !isFront(asked);
    }

    private static boolean isNotFound(WebUrl url) {
        return NOT_FOUND.matcher(url.path()).find();
    }

    private static boolean isFront(WebUrl url) {
        return url.path().equals("/") && url.query() == null;
    }
}
