package dev.amble.reveal.survey;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.rules.PlatformRules;
import dev.amble.reveal.signal.EmbeddedData;
import dev.amble.reveal.signal.HandlerSignal;
import dev.amble.reveal.signal.Signal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;

/**
 * Finds a page's content pictures: collects all figures, drops decoration, applies the signals and merges duplicates.
 */
@Internal
public final class PictureFinder {
    private final Html page;
    private final PlatformRules rules;
    private final Selection selection;
    private final Margins margins;
    private final EmbeddedData data;
    private final List<Signal> signals;

    public PictureFinder(Html page, Selection selection, PlatformRules rules) {
        this.page = page;
        this.selection = selection;
        this.rules = rules;
        margins = new Margins(page);
        data = new EmbeddedData(page);
        signals = Signal.all(data);
    }

    public Margins margins() {
        return margins;
    }

    public EmbeddedData data() {
        return data;
    }

    /**
     * In page order.
     *
     * @param wanted figures that are known not to be decoration
     */
    public List<Sighting> pictures(int minPx, Predicate<Figure> wanted) {
        Predicate<Figure> sure = wanted.or(figure -> selection.names(figure.element()));
        List<Figure> figures = Figure.allOn(page).stream()
                .filter(figure -> selection.holds(figure.element()))
                .filter(sure.or(figure -> !DecorationNames.match(figure, page.url())))
                .toList();
        var decoration = new DecorationRules(page, margins, minPx);
        List<Sighting> own =
                RepeatedUrls.withoutBoilerplate(Tile.around(figures).stream()
                                .map(this::sighting)
                                .toList())
                        .stream()
                        .filter(sighting -> sure.test(sighting.figure())
                                || !(decoration.isDecoration(sighting)
                                        || (selection.whole() && decoration.inMargin(sighting))))
                        .toList();
        return RepeatedUrls.merged(own, rules);
    }

    private Sighting sighting(Tile tile) {
        List<Version> versions = signals.stream()
                .flatMap(signal -> signal.versions(tile, page))
                .filter(version -> !version.url().equals(tile.figure().shown()))
                .toList();
        Budget.hold(150L * versions.size());
        Optional<WebUrl> link = tile.link()
                .flatMap(page::target)
                .or(() -> HandlerSignal.opened(tile, page))
                .or(() -> cardLink(tile))
                .filter(url -> Extensions.mayBePage(url)
                        && versions.stream().noneMatch(version -> version.url().equals(url)));
        return new Sighting(tile, Version.likeliest(versions), link.orElse(null));
    }

    /** A card's link may lie over its picture or in its heading. Other links in a caption lead elsewhere. */
    private Optional<WebUrl> cardLink(Tile tile) {
        return tile.linksBeside().stream()
                .filter(PictureFinder::standsForCard)
                .flatMap(link -> page.target(link).stream())
                .findFirst();
    }

    private static boolean standsForCard(Element link) {
        return (link.text().isBlank() && link.getElementsByTag("img").isEmpty() && link.childrenSize() == 0)
                || link.hasClass("stretched-link")
                || link.closest("h2, h3, h4, h5") != null
                || link.selectFirst("h2, h3, h4, h5") != null;
    }
}
