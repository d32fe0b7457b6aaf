package dev.amble.reveal.gallery;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.signal.EmbeddedData;
import dev.amble.reveal.signal.PreviewImage;
import dev.amble.reveal.survey.DecorationNames;
import dev.amble.reveal.survey.Selection;
import dev.amble.reveal.survey.Sighting;
import dev.amble.reveal.survey.VersionRanking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds pictures that a page's data describes but that only a script would display. */
record ScriptOnlyPictures(Html page, Selection selection, VersionRanking ranking) {
    /** A page with no pictures and this many links is a list, and its one named picture is the site's preview image. */
    private static final int SHORTEST_LIST = 3;

    List<Candidate> candidates(EmbeddedData data, List<Sighting> shown, List<WebUrl> contentLinks) {
        if (!shown.isEmpty()) return fresh(restOfSlideShows(data, shown), shown);
        boolean list = selection.whole() && contentLinks.size() >= SHORTEST_LIST;
        List<Candidate> described =
                fresh(data.pictures().stream().filter(picture -> !list || picture.list() > 0), shown);
        if (list) return described.size() > 1 ? described : List.of();
        return described.isEmpty() && selection.whole() ? preview() : described;
    }

    /** A slide show displays one picture of a list. The rest of that list belongs to the page too. */
    private static Stream<EmbeddedData.Picture> restOfSlideShows(EmbeddedData data, List<Sighting> shown) {
        Set<EmbeddedData.Picture> onShow = shown.stream()
                .flatMap(picture -> data.naming(picture.shown()).stream())
                .collect(Collectors.toSet());
        Set<Integer> lists = onShow.stream().map(EmbeddedData.Picture::list).collect(Collectors.toSet());
        return data.pictures().stream()
                .filter(picture -> picture.list() > 0 && lists.contains(picture.list()) && !onShow.contains(picture));
    }

    private List<Candidate> fresh(Stream<EmbeddedData.Picture> described, List<Sighting> shown) {
        Set<WebUrl> taken = shown.stream().flatMap(Sighting::addresses).collect(Collectors.toCollection(HashSet::new));
        List<Candidate> candidates = new ArrayList<>();
        for (EmbeddedData.Picture picture :
                described.filter(picture -> selection.holds(picture.holder())).toList()) {
            List<WebUrl> addresses =
                    picture.versions().stream().map(Version::url).toList();
            if (addresses.stream().anyMatch(url -> taken.contains(url) || isDecoration(url))) continue;
            taken.addAll(addresses);
            candidates.add(candidate(picture.versions(), picture.title(), ranking));
        }
        return candidates;
    }

    private List<Candidate> preview() {
        return PreviewImage.of(page).filter(preview -> !isDecoration(preview.url())).stream()
                .map(preview -> candidate(List.of(preview), page.title(), ranking))
                .toList();
    }

    /** The smallest version identifies the picture, as a thumbnail would. */
    static Candidate candidate(List<Version> versions, String title, VersionRanking ranking) {
        Version least = Collections.max(versions, Version.LARGEST_FIRST);
        List<Source> better = ranking.betterThan(least.url(), new Box(least.width(), 0), Box.UNKNOWN, versions);
        return new Candidate(least.url(), least.width(), better, null, title, false);
    }

    private boolean isDecoration(WebUrl url) {
        return DecorationNames.match(url, page.url()) || Links.isAd(url);
    }
}
