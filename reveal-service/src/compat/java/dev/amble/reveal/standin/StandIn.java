package dev.amble.reveal.standin;

import dev.amble.common.message.Outcome;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * @deprecated Renamed to {@link SoftErrorDetector}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class StandIn {
    private StandIn() {}

    public static Optional<Outcome> of(Html page, @Nullable WebUrl asked, BodyRef body, boolean forPictures) {
        return SoftErrorDetector.of(page, asked, body, forPictures);
    }

    public static Optional<Outcome> reload(Html page) {
        return SoftErrorDetector.reload(page);
    }

    public static Outcome.Failed damaged(String why) {
        return SoftErrorDetector.damaged(why);
    }
}
