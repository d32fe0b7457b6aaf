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
 * Detects a short page that redirects to the login by a script or a refresh, often after a message. In a run with
 * cookies, that redirect tells the frontier that the session has ended.
 */
@Internal
public final class LoginRedirect {
    private static final int SEE_OTHER = 303;
    private static final int WITHIN_SECONDS = 10;

    private LoginRedirect() {}

    /**
     * @param softError the soft failure that was detected otherwise, if any
     */
    public static Optional<Outcome> of(Html page, @Nullable Outcome softError) {
        if (Logins.isAt(page.url()) || ShortPageText.at(page).isEmpty()) return Optional.empty();
        boolean saysLogin =
                softError instanceof Outcome.Failed failed && failed.why().cause() == Reason.Cause.LOGIN;
        Optional<WebUrl> target = Refresh.within(page, WITHIN_SECONDS).or(() -> ScriptRedirect.afterMessage(page));
        return target.filter(url -> !url.equals(page.url()) && (saysLogin || Logins.isAt(url)))
                .or(() -> saysLogin ? ScriptRedirect.within(page, WITHIN_SECONDS) : Optional.empty())
                .map(url -> new Outcome.Redirected(url, SEE_OTHER));
    }
}
