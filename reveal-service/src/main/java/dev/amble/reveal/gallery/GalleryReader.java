package dev.amble.reveal.gallery;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Paging;
import dev.amble.common.message.Reading;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.ReferrerPolicy;
import dev.amble.reveal.page.GistReader;
import dev.amble.reveal.page.UnfollowedControls;
import dev.amble.reveal.paging.NextPage;
import dev.amble.reveal.paging.PageNumbers;
import dev.amble.reveal.paging.PreviousPage;
import dev.amble.reveal.rules.PlatformRules;
import dev.amble.reveal.survey.ClickHandlerDetector;
import dev.amble.reveal.survey.JudgedPictures;
import dev.amble.reveal.survey.PictureFinder;
import dev.amble.reveal.survey.Selection;
import dev.amble.reveal.survey.Sighting;
import dev.amble.reveal.survey.VersionRanking;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads a page for an {@code images} job. */
@Component
public final class GalleryReader {
    private static final int MOST_LEFT_OUT = 200;

    private final PlatformRules rules;
    private final VersionRanking ranking;

    public GalleryReader(PlatformRules rules) {
        this.rules = rules;
        ranking = new VersionRanking(rules);
    }

    public Finding.Gallery read(Html page, Reading.Gallery reading) {
        Selection selection = Selection.of(page, reading.select());
        var finder = new PictureFinder(page, selection, rules);
        JudgedPictures pictures = finder.judge(reading.minPx(), reading.keep());
        WebUrl next = NextPage.of(page).orElse(null);
        var paging = new Paging(
                PageNumbers.afterNext(page, next).orElse(null),
                PreviousPage.of(page).orElse(null),
                next == null ? 0 : GistReader.textHash(page));
        List<WebUrl> contentLinks = ContentLinks.of(page, selection, finder.margins());
        List<Candidate> candidates = new ArrayList<>(shown(page, oneForEachCover(pictures.taken()), pictures));
        candidates.addAll(new ScriptOnlyPictures(page, selection, ranking)
                .candidates(finder.data(), pictures.surelyTaken(), contentLinks));
        return new Finding.Gallery(
                page.title(),
                candidates,
                next,
                contentLinks,
                ContentFrames.of(page, selection, finder.margins()),
                page.scripted(),
                paging,
                leftOut(page, pictures, next),
                StyleSheets.linkedBy(page),
                rules.mistake().stream().toList());
    }

    private static List<LeftOut> leftOut(Html page, JudgedPictures pictures, @Nullable WebUrl next) {
        Map<WebUrl, LeftOut> distinct = new LinkedHashMap<>();
        Stream.concat(Films.on(page), pictures.leftOut().stream())
                .forEach(each -> distinct.putIfAbsent(each.url(), each));
        List<LeftOut> listed =
                new ArrayList<>(distinct.values().stream().limit(MOST_LEFT_OUT).toList());
        if (distinct.size() > MOST_LEFT_OUT) {
            String reason = "it has " + (distinct.size() - MOST_LEFT_OUT) + " more pictures that were left out";
            listed.add(LeftOut.by(Rule.PICTURE_UNLISTED, page.url(), reason));
        }
        if (next == null) NextPage.unreadable(page).ifPresent(listed::add);
        UnfollowedControls.routes(page).ifPresent(listed::add);
        return listed;
    }

    /** Several thumbnails inside one link are an album's cover, so only the first is kept. */
    private static List<Sighting> oneForEachCover(List<Sighting> pictures) {
        Set<Element> covers = new HashSet<>();
        List<Sighting> kept = new ArrayList<>();
        for (Sighting picture : pictures) {
            boolean preview = picture.link() != null
                    && picture.versions().isEmpty()
                    && picture.figure().thumbnail();
            Optional<Element> cover = picture.tile().link().filter(link -> preview);
            if (cover.isEmpty() || covers.add(cover.get())) kept.add(picture);
        }
        return kept;
    }

    private List<Candidate> shown(Html page, List<Sighting> pictures, JudgedPictures judged) {
        var clicks = new ClickHandlerDetector(page, pictures);
        var policy = ReferrerPolicy.of(page);
        Map<WebUrl, Long> linkedBy = pictures.stream()
                .filter(picture -> !judged.decisionOn(picture).inDoubt())
                .flatMap(picture -> Stream.ofNullable(picture.link()))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        List<Candidate> candidates = new ArrayList<>();
        for (Sighting picture : pictures) {
            Figure figure = picture.figure();
            WebUrl link = picture.link();
            boolean own = link != null
                    && linkedBy.getOrDefault(link, 0L)
                            == (judged.decisionOn(picture).inDoubt() ? 0 : 1)
                    && mayBeDetail(link, page);
            candidates.add(new Candidate(
                    figure.shown(),
                    figure.declaredPx(),
                    ranking.betterThan(figure.shown(), figure.file(), figure.layout(), picture.versions()),
                    own ? link : null,
                    title(picture.tile()),
                    clicks.isClickable(picture),
                    policy.withholds(figure.element()),
                    judged.decisionOn(picture),
                    null));
        }
        return candidates;
    }

    private static boolean mayBeDetail(WebUrl link, Html page) {
        return Links.sameSite(link, page.url())
                && !Links.isFrontPage(link)
                && !Links.isAd(link)
                && !Links.isService(link);
    }

    private static String title(Tile tile) {
        Element element = tile.figure().element();
        Stream<String> attributes = Stream.concat(
                Stream.of(element.attr("alt")),
                tile.wrappers().stream()
                        .flatMap(wrapper -> Stream.of("title", "data-caption", "data-title", "aria-label")
                                .map(wrapper::attr)));
        String caption = tile.figure().kind() == Figure.Kind.LINK
                ? element.text()
                : tile.outermost().getElementsByTag("figcaption").text();
        return Html.caption(Stream.concat(attributes, Stream.of(caption))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse(""));
    }
}
