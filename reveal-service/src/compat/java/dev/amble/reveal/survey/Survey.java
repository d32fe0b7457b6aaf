package dev.amble.reveal.survey;

import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.rules.PlatformRules;
import dev.amble.reveal.signal.EmbeddedData;
import java.util.List;
import java.util.function.Predicate;

/**
 * @deprecated Renamed to {@link PictureFinder}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class Survey {
    private final PictureFinder delegate;

    public Survey(Html page, Selection selection, PlatformRules rules) {
        delegate = new PictureFinder(page, selection, rules);
    }

    public Margins margins() {
        return delegate.margins();
    }

    public EmbeddedData data() {
        return delegate.data();
    }

    public List<Sighting> pictures(int minPx, Predicate<Figure> wanted) {
        return delegate.pictures(minPx, wanted);
    }
}
