package dev.amble.reveal.action;

import dev.amble.common.Internal;
import dev.amble.common.action.ActionGuard;
import dev.amble.common.action.LinkMarkup;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Paging;
import dev.amble.common.message.Request;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Removes action links from one body's finding. A URL that is an action anywhere in the body is removed everywhere. */
@Internal
public final class FindingFilter {
    private final Map<WebUrl, List<Element>> anchors = new HashMap<>();
    private final ActingLinks acting;
    private final ActionGuard guard;
    private final WebUrl page;

    /** For a body without markup, where the URLs are the only evidence. */
    public FindingFilter(ActingLinks acting, WebUrl page) {
        this.acting = acting;
        this.guard = acting.guard();
        this.page = page;
    }

    public FindingFilter(ActingLinks acting, Html page) {
        this(acting, page.url());
        for (Element anchor : page.anchors()) {
            WebUrl url = page.pageOrFile(anchor).orElse(null);
            if (url == null) continue;
            anchors.computeIfAbsent(url, first -> new ArrayList<>(1)).add(anchor);
        }
    }

    /** Adds something that was left out for another reason to those that the outcome lists. */
    public void report(LeftOut other) {
        acting.record(other);
    }

    public boolean keeps(WebUrl link) {
        return acting.passes(link, verdict(link, guard::link));
    }

    boolean keeps(Request request) {
        return acting.maySend(request);
    }

    boolean signedIn() {
        return guard.rules().signedIn();
    }

    /** Returns a {@link Finding.Page} unchanged: its reader has already called {@link #keeps} for each link. */
    public Finding apply(Finding finding) {
        if (finding instanceof Finding.Sitemap map) {
            return new Finding.Sitemap(kept(map.pages()), kept(map.sitemaps()), map.cut());
        }
        if (finding instanceof Finding.Gallery gallery) return gallery(gallery);
        if (finding instanceof Finding.Detail detail) {
            return new Finding.Detail(sources(detail.sources()), detail.album(), detail.title());
        }
        if (finding instanceof Finding.Listing listing) return listing(listing);
        if (finding instanceof Finding.Filled filled) {
            return new Finding.Filled(entry(filled.entry()), filled.scripted());
        }
        return finding;
    }

    private Finding.Gallery gallery(Finding.Gallery gallery) {

        Set<WebUrl> ofPictures = gallery.candidates().stream()
                .flatMap(candidate -> Stream.ofNullable(candidate.detail()))
                .collect(Collectors.toSet());
        return new Finding.Gallery(
                gallery.title(),
                gallery.candidates().stream()
                        .filter(candidate -> candidate.inline() != null || keepsFile(candidate.shown()))
                        .map(this::candidate)
                        .toList(),
                keptNext(gallery.next()),
                gallery.contentLinks().stream()
                        .filter(link -> ofPictures.contains(link) ? keepsDownload(link) : keeps(link))
                        .toList(),
                kept(gallery.frames()),
                gallery.scripted(),
                new Paging(
                        keptNext(gallery.paging().afterNext()),
                        keptNext(gallery.paging().previous()),
                        gallery.paging().textHash(),
                        gallery.paging().form()),
                gallery.leftOut(),
                gallery.styleSheets().stream().filter(this::keepsFile).toList(),
                gallery.notes());
    }

    private @Nullable WebUrl keptNext(@Nullable WebUrl next) {
        return next != null && keepsNext(next) ? next : null;
    }

    public List<Source> sources(List<Source> sources) {
        return sources.stream().filter(this::keepsSource).toList();
    }

    private Candidate candidate(Candidate candidate) {
        WebUrl detail = candidate.detail();
        boolean linkActs = detail != null && !keepsDownload(detail);
        return candidate.withLinks(
                sources(candidate.better()), linkActs ? null : detail, candidate.clickable() && !linkActs);
    }

    private Finding.Listing listing(Finding.Listing listing) {
        Request next = listing.next();
        return new Finding.Listing(
                listing.list(),
                listing.item(),
                listing.entries().stream()
                        .filter(entry ->
                                entry.link() == null || keeps(entry.link().url()))
                        .map(this::entry)
                        .toList(),
                next != null && keepsNext(next.url()) ? next : null,
                listing.matches(),
                listing.scripted(),
                listing.nextScript(),
                listing.pager());
    }

    private Entry entry(Entry entry) {
        List<Finding.Listing> follow =
                entry.follow().stream().map(this::listing).toList();
        return new Entry(
                entry.link(), entry.date(), entry.fields(), entry.problems(), follow, entry.matches(), entry.linkKey());
    }

    private List<WebUrl> kept(List<WebUrl> links) {
        return links.stream().filter(this::keeps).toList();
    }

    /** A next page with the same path as this one is safe, unless its URL names a command. */
    public boolean keepsNext(WebUrl next) {
        return hasPagesPath(next) ? keepsFile(next) : keeps(next);
    }

    private boolean keepsSource(Source source) {
        boolean linked = source.evidence() == Source.Evidence.LINK || anchors.containsKey(source.url());
        return linked ? keepsDownload(source.url()) : keepsFile(source.url());
    }

    /** A link to a picture's original or to a file, which is often signed with a token. */
    public boolean keepsDownload(WebUrl link) {
        return acting.passes(link, verdict(link, guard::pictureLink));
    }

    /** What a page loads by itself. */
    public boolean keepsFile(WebUrl file) {
        return acting.passes(file, guard.resource(file));
    }

    /**
     * A REST application uses one URL for both GET and DELETE. So if the page has a plain link to the URL, links with
     * another method are ignored.
     */
    private Optional<LeftOut> verdict(WebUrl link, BiFunction<WebUrl, LinkMarkup, Optional<LeftOut>> judge) {
        List<Element> elements = anchors.get(link);
        if (elements == null || leadsBack(link)) return judge.apply(link, LinkMarkup.NONE);
        LinkMarkup otherMethod = null;
        boolean plain = false;
        for (Element element : elements) {
            Budget.check();
            LinkMarkup markup = MarkupReader.read(element);
            if (markup.method() != null) {
                otherMethod = markup;
                continue;
            }
            plain = true;
            Optional<LeftOut> verdict = judge.apply(link, markup);
            // Buttons act more often than links do, so one sign is enough against them.
            boolean button = element.nameIs("button") || element.nameIs("input");
            if (verdict.isEmpty() && button) verdict = guard.button(link, markup);
            if (verdict.isPresent()) return verdict;
        }
        return plain || otherMethod == null ? Optional.empty() : judge.apply(link, otherMethod);
    }

    /** A link to this page, or to it with fewer parameters, sends no command whatever its label, such as "Cancel reply". */
    private boolean leadsBack(WebUrl link) {
        return hasPagesPath(link) && parameters(page).containsAll(parameters(link));
    }

    private boolean hasPagesPath(WebUrl link) {
        return link.path().equals(page.path()) && link.origin().equals(page.origin());
    }

    private static List<String> parameters(WebUrl url) {
        String query = url.query();
        return query == null ? List.of() : List.of(query.split("&"));
    }
}
