package dev.amble.reveal.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Source;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Feeds;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.MarkupParser;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.rules.PlatformRules;
import dev.amble.reveal.survey.DecorationNames;
import dev.amble.reveal.survey.VersionRanking;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.springframework.stereotype.Component;

/** Reads an RSS or Atom feed as a gallery: its entries' enclosures, and the pictures in their text. */
@Component
public final class FeedReader {
    private final GalleryReader galleries;
    private final VersionRanking ranking;

    public FeedReader(GalleryReader galleries, PlatformRules rules) {
        this.galleries = galleries;
        ranking = new VersionRanking(rules);
    }

    public Finding.Gallery read(Text text, WebUrl url, Reading.Gallery reading) {
        Element feed = MarkupParser.xml(text.content());
        Map<WebUrl, Candidate> candidates = new LinkedHashMap<>();
        Set<WebUrl> posts = new LinkedHashSet<>();
        for (Element entry : Feeds.entries(feed)) {
            Optional<WebUrl> post = Feeds.post(entry, url);
            post.ifPresent(posts::add);
            List<Candidate> inText = Budget.within(() -> inText(entry, post.orElse(url), reading));
            inText.forEach(candidate -> Budget.hold(3L * candidate.toString().length()));
            Set<WebUrl> offered = inText.stream()
                    .flatMap(candidate -> candidate.better().stream())
                    .map(Source::url)
                    .collect(Collectors.toSet());
            Stream.concat(inText.stream(), enclosed(entry, url).filter(enclosed -> !offered.contains(enclosed.shown())))
                    .forEach(candidate -> candidates.putIfAbsent(candidate.shown(), candidate));
        }
        WebUrl next = Feeds.next(feed, url).orElse(null);
        return new Finding.Gallery(
                Feeds.title(feed), List.copyOf(candidates.values()), next, List.copyOf(posts), List.of(), false);
    }

    private List<Candidate> inText(Element entry, WebUrl post, Reading.Gallery reading) {
        String markup = entry.select("> content|encoded, > content, > description, > summary").stream()
                .map(part -> part.childrenSize() > 0 ? part.html() : part.wholeText())
                .collect(Collectors.joining());
        return galleries
                .read(
                        Html.parse(new Text(markup, UTF_8), post),
                        new Reading.Gallery(null, reading.minPx(), null, reading.keep()))
                .candidates();
    }

    /** Media RSS: a group holds versions of one picture, and a thumbnail is that of the entry's only one. */
    private Stream<Candidate> enclosed(Element entry, WebUrl feed) {
        Map<Element, List<Version>> pictures = new LinkedHashMap<>();
        for (Element file : Feeds.enclosures(entry)) {
            Element picture = requireNonNullElse(file.closest("media|group"), file);
            version(file, Grade.LARGE, feed)
                    .ifPresent(version -> pictures.computeIfAbsent(picture, unused -> new ArrayList<>())
                            .add(version));
        }
        if (pictures.isEmpty()) {
            entry.select("media|thumbnail")
                    .forEach(file -> version(file, Grade.PLAIN, feed)
                            .ifPresent(version -> pictures.computeIfAbsent(entry, unused -> new ArrayList<>())
                                    .add(version)));
        }
        String title = Feeds.title(entry);
        return pictures.values().stream().map(versions -> ScriptOnlyPictures.candidate(versions, title, ranking));
    }

    private static Optional<Version> version(Element file, Grade grade, WebUrl feed) {
        boolean declared = file.attr("type").startsWith("image/")
                || file.attr("medium").equals("image")
                || file.nameIs("media:thumbnail");
        return Feeds.address(file, feed)
                .filter(url -> (declared || Extensions.picture(url)) && !DecorationNames.match(url, feed))
                .map(url -> Version.of(url, Source.Evidence.DATA, grade, Box.pixels(file.attr("width"))));
    }
}
