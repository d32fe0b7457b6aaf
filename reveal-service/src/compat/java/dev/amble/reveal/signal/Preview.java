package dev.amble.reveal.signal;

import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import java.util.Optional;

/**
 * @deprecated Renamed to {@link PreviewImage}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class Preview {
    private Preview() {}

    public static Optional<Version> of(Html page) {
        return PreviewImage.of(page);
    }
}
