package dev.amble.reveal.figure;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import java.util.Optional;

/**
 * @deprecated Renamed to {@link PictureUrls}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class Addresses {
    private Addresses() {}

    public static Optional<WebUrl> picture(Html page, String value) {
        return PictureUrls.picture(page, value);
    }

    public static Optional<WebUrl> any(Html page, String value) {
        return PictureUrls.any(page, value);
    }
}
