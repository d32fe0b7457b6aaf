package dev.amble.reveal.standin;

import dev.amble.common.Internal;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.url.Logins;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Refresh;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells a short page that sends its reader to the login by a script or a refresh, often after a message. For a run
 * with a session that is a redirect, by which the frontier knows that the session has ended.
 */
@Internal
public final class LoginMove {
    private static final int SEE_OTHER = 303;
    private static final int WITHIN_SECONDS = 10;

    private LoginMove() {}

    /** @param standIn what the page was taken for otherwise */
    public static Optional<Outcome> of(Html page, @Nullable Outcome standIn) {
        if (Logins.isAt(page.url()) || Glance.at(page).isEmpty()) return Optional.empty();
        boolean saysLogin =
                standIn instanceof Outcome.Failed failed && failed.why().cause() == Reason.Cause.LOGIN;
        Optional<WebUrl> target = Refresh.within(page, WITHIN_SECONDS).or(() -> ScriptMove.afterMessage(page));
        return target.filter(url -> !url.equals(page.url()) && (saysLogin || Logins.isAt(url)))
                .or(() -> saysLogin ? ScriptMove.within(page, WITHIN_SECONDS) : Optional.empty())
                .map(url -> new Outcome.Redirected(url, SEE_OTHER));
    }
}
