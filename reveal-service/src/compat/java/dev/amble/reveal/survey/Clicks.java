package dev.amble.reveal.survey;

import dev.amble.reveal.html.Html;
import java.util.List;

/**
 * @deprecated Renamed to {@link ClickHandlerDetector}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class Clicks {
    private final ClickHandlerDetector delegate;

    public Clicks(Html page, List<Sighting> pictures) {
        delegate = new ClickHandlerDetector(page, pictures);
    }

    public boolean answered(Sighting picture) {
        return delegate.isClickable(picture);
    }
}
