package dev.amble.reveal.survey;

import dev.amble.common.Internal;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.PictureDecision;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.evidence.PictureVerdict;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Finds a page's content pictures: collects all figures, applies the signals, judges each and merges duplicates.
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
     * The pictures that are surely wanted, in page order.
     *
     * @param wanted figures that are known not to be decoration
     */
    public List<Sighting> pictures(int minPx, Predicate<Figure> wanted) {
        return RepeatedUrls.merged(
                judged(minPx, wanted, new ArrayList<>()).entrySet().stream()
                        .filter(each -> each.getValue().kind() == PictureVerdict.Kind.KEEP)
                        .map(Map.Entry::getKey)
                        .toList(),
                rules);
    }

    /** @param keep the ids of the rules that are turned off */
    public JudgedPictures judge(int minPx, List<String> keep) {
        List<LeftOut> leftOut = new ArrayList<>();
        List<Sighting> taken = new ArrayList<>();
        Map<Element, PictureDecision> decisions = new HashMap<>();
        judged(minPx, figure -> false, leftOut).forEach((sighting, byRules) -> {
            PictureVerdict verdict = byRules.keeping(keep);
            if (verdict.kind() == PictureVerdict.Kind.DROP) {
                leftOut.add(LeftOut.by(
                        verdict.by().rule(), sighting.shown(), verdict.by().reason()));
            } else {
                taken.add(sighting);
                decisions.put(sighting.figure().element(), verdict.decision());
            }
        });
        Set<WebUrl> takenUrls = taken.stream().flatMap(Sighting::addresses).collect(Collectors.toSet());
        leftOut.removeIf(picture -> takenUrls.contains(picture.url()));
        return new JudgedPictures(RepeatedUrls.merged(taken, rules), decisions, leftOut);
    }

    /** In page order. Adds to {@code leftOut} the figures that get no verdict. */
    private Map<Sighting, PictureVerdict> judged(int minPx, Predicate<Figure> wanted, List<LeftOut> leftOut) {
        var judge = new PictureJudge(page, selection, new DecorationRules(page, margins, minPx));
        List<Figure> figures = new ArrayList<>();
        for (Figure figure : Figure.allOn(page)) {
            if (selection.holds(figure.element())) {
                figures.add(figure);
            } else {
                leftOut.add(LeftOut.by(Rule.USER_UNSELECTED, figure.shown(), "it is outside the job's selector"));
            }
        }
        Map<Element, Sighting> sightings = sightings(figures, wanted.or(figure -> selection.names(figure.element())));
        Map<Sighting, PictureVerdict> verdicts = new LinkedHashMap<>();
        for (Figure figure : figures) {
            Sighting sighting = sightings.get(figure.element());
            if (sighting == null) {
                leftOut.add(LeftOut.by(
                        Rule.PICTURE_REPEATED, figure.shown(), "the page shows it for many different links"));
            } else {
                verdicts.put(
                        sighting,
                        wanted.test(sighting.figure()) ? PictureVerdict.of(List.of(), true) : judge.judge(sighting));
            }
        }
        return verdicts;
    }

    /** Figures that are named as decoration are set apart, so that an icon on a picture does not split its tile. */
    private Map<Element, Sighting> sightings(List<Figure> figures, Predicate<Figure> sure) {
        Set<Figure> plain = figures.stream()
                .filter(sure.or(
                        figure -> DecorationNames.evidence(figure, page.url()).isEmpty()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Sighting> ofPlain = RepeatedUrls.withoutBoilerplate(
                Tile.around(List.copyOf(plain)).stream().map(this::sighting).toList());
        Stream<Sighting> ofNamed = plain.size() == figures.size()
                ? Stream.empty()
                : Tile.around(figures).stream()
                        .filter(tile -> !plain.contains(tile.figure()))
                        .map(this::sighting);
        return Stream.concat(ofPlain.stream(), ofNamed)
                .collect(Collectors.toMap(sighting -> sighting.figure().element(), sighting -> sighting));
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
