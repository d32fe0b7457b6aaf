package dev.amble.reveal.standin;

import dev.amble.common.message.Outcome;
import dev.amble.common.store.BodyRef;
import dev.amble.reveal.html.Html;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Detects error pages that are only a script, which shows an alert and then goes back or away. Boards use them. */
final class ScriptAlerts {
    private static final int LONGEST_SCRIPT = 2000;
    /** Outside any block, so that it runs as the page loads. */
    private static final Pattern ALERT =
            Pattern.compile("(?s)(?:[^{(]*?[;>\\n])?\\s*+(?:window\\.)?alert\\s*\\(\\s*(['\"])(.*?)\\1\\s*\\)(.*)");

    private static final Pattern GOES_BACK = Pattern.compile("history\\.(back|go\\s*\\(\\s*-)|\\.close\\s*\\(");

    private ScriptAlerts() {}

    static Optional<Outcome.Failed> in(Html page, BodyRef body) {
        for (Element script : page.scripts()) {
            if (script.data().length() > LONGEST_SCRIPT) continue;
            Matcher alert = ALERT.matcher(script.data());
            if (!alert.matches()) continue;
            String message = alert.group(2);
            Optional<ErrorPhrase> notice = ErrorPhrase.in(message);
            if (notice.isEmpty() && GOES_BACK.matcher(alert.group(3)).find()) notice = Optional.of(ErrorPhrase.DENIED);
            return notice.map(found -> found.failure(message, body));
        }
        return Optional.empty();
    }
}
