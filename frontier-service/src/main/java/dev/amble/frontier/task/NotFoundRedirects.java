package dev.amble.frontier.task;

import dev.amble.common.media.FileFormat;
import dev.amble.common.media.FileFormats;
import dev.amble.common.url.WebUrl;
import java.util.regex.Pattern;

/** Recognises the error pages to which sites redirect a request for a missing page. */
final class NotFoundRedirects {
    /**
     * Matches only at the root, or in a language or error folder. Elsewhere 404 may be an id, and "not-found" a topic.
     */
    private static final Pattern NO_PAGE = Pattern.compile("""
            (?ix) (/[a-z]{2}(-[a-z]{2})?)? (/errors?|/common)?
            / ( ((error|page)[_-]?)? (404|not[_-]?found) ([_-]?(error|page|not[_-]?found))? (\\.(s?html?|php|jsp|aspx?|do)|/)?
              | error\\.\\w++\\?\\w++=404 )""");

    private static final Pattern NO_PICTURE = Pattern.compile("""
            (?ix) / ( (no[_-]?(image|img|photo)) ([_-][a-z]++)? | ((image|img|file|photo)[_-]?)? not[_-]?found
                    | removed | placeholder | hotlink ) \\."""
            + FileFormats.WEB_PICTURES
                    .without(FileFormat.AVIF)
                    .with(FileFormat.SVG)
                    .regex() + "$");

    private static final Pattern FRONT = Pattern.compile("(?i)/((index|main|home|default)(\\.\\w++|/)?)?");

    private NotFoundRedirects() {}

    static boolean isOne(WebUrl target, Errand errand) {
        WebUrl asked = errand.url();
        if (isNotFound(target)) return !isNotFound(asked);
        return errand.purpose().needsItsOwnPage()
                && target.host().equals(asked.host())
                && isFront(target)
                && !isFront(asked);
    }

    private static boolean isNotFound(WebUrl url) {
        return NO_PAGE.matcher(url.path()).matches()
                || NO_PAGE.matcher(url.path() + "?" + url.query()).matches()
                || NO_PICTURE.matcher(url.path()).find();
    }

    private static boolean isFront(WebUrl url) {
        return url.query() == null && FRONT.matcher(url.path()).matches();
    }
}
