package dev.amble.reveal.draft.list;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.draft.column.MarkupColumns;
import dev.amble.reveal.draft.column.Meaning;
import dev.amble.reveal.draft.column.PageLabels;
import dev.amble.reveal.draft.column.Selectors;
import dev.amble.reveal.draft.column.Typing;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.html.Clicks;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Labels;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.records.ElementPart;
import dev.amble.reveal.records.ParsedBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the link by which the entries of a list lead to their own pages. */
final class EntryLinks {
    private static final int MOST_LINKS = 30;
    private static final List<String> CONTROLS = List.of("onclick", "data-href", "data-url");

    private final Map<Element, List<Link>> known = new HashMap<>();
    private final Html page;

    /** @param weight how much it looks like the title of its entry */
    record Link(Element element, Request request, double weight) {}

    EntryLinks(Html page) {
        this.page = page;
    }

    List<Link> in(Element entry) {
        return entry.stream()
                .filter(element -> element.nameIs("a") || CONTROLS.stream().anyMatch(element::hasAttr))
                .limit(MOST_LINKS)
                .flatMap(element -> at(element).stream())
                .toList();
    }

    Optional<Link> main(Element entry) {
        return in(entry).stream().max(Comparator.comparingDouble(Link::weight));
    }

    /** The selector whose links weigh most, counting a target that entries share only once. */
    Optional<LinkSpec> common(ParsedBody body, List<Element> entries) {
        List<Element> sample = entries.stream().limit(40).toList();
        Set<String> selectors = new LinkedHashSet<>();
        Stream.of(0, sample.size() / 2, sample.size() - 1)
                .map(sample::get)
                .forEach(entry -> in(entry).stream()
                        .sorted(Comparator.comparingDouble(link -> -link.weight()))
                        .limit(3)
                        .forEach(link -> selectors.addAll(selectors(link.element(), entry))));
        return selectors.stream()
                .map(selector -> Map.entry(selector, weight(body, selector, sample)))
                .reduce((best, next) -> next.getValue() > best.getValue() * 1.02 ? next : best)
                .filter(best -> best.getValue() > 0)
                .map(best -> FoundList.linkBy(best.getKey()));
    }

    private static List<String> selectors(Element link, Element entry) {
        String href = link.attr("href").strip();
        boolean plain = !href.isEmpty() && !href.startsWith("#") && !href.regionMatches(true, 0, "javascript:", 0, 11);
        List<String> selectors = new ArrayList<>(Selectors.of(link, entry));
        MarkupColumns.ancestry(link)
                .takeWhile(up -> !up.equals(entry))
                .filter(up -> up.nameIs("td") && entry.equals(up.parent()))
                .flatMap(cell -> Labels.header(cell).stream())
                .filter(PageLabels.in(entry, any -> false)::contains)
                .forEach(label -> selectors.add(0, PageLabels.selector(label) + " " + Selectors.tag(link)));
        return selectors.stream()
                .map(selector -> !plain ? selector : selector.equals(".") ? "@href" : selector + "@href")
                .toList();
    }

    private double weight(ParsedBody body, String selector, List<Element> entries) {
        Map<UUID, Double> targets = new HashMap<>();
        for (Element entry : entries) {
            body.link(FoundList.linkBy(selector), new ElementPart(entry))
                    .ifPresent(request -> in(entry).stream()
                            .filter(link -> link.request().key().equals(request.key()))
                            .forEach(link -> targets.merge(request.key(), link.weight(), Math::max)));
        }
        return targets.size() * 2 <= entries.size()
                ? 0
                : targets.values().stream().mapToDouble(weight -> weight + 10).sum();
    }

    private List<Link> at(Element element) {
        return known.computeIfAbsent(
                element,
                same -> Clicks.request(page, element, Tier.DETAIL)
                        .or(() -> anchorOnThisPage(element))
                        .map(request -> new Link(element, request, weight(element, request.url())))
                        .stream()
                        .toList());
    }

    private Optional<Request> anchorOnThisPage(Element element) {
        String href = element.attr("href");
        return href.indexOf('#') > 0
                ? page.resolve(href).map(url -> Request.of(url, "GET", null, null, Tier.DETAIL))
                : Optional.empty();
    }

    private double weight(Element link, WebUrl url) {
        String text = link.text();
        double weight =
                Math.min(40, ValueColumn.width(text)) + (text.isEmpty() && link.selectFirst("img") != null ? 8 : 1);
        Optional<Meaning> meaning =
                MarkupColumns.meaningOf(link, requireNonNullElse(link.closest("li, tr, article"), link.root()));
        if (meaning.equals(Optional.of(Meaning.TITLE)) || link.selectFirst("h1, h2, h3, h4, h5") != null) weight += 30;
        boolean other = meaning.filter(
                        Set.of(Meaning.AUTHOR, Meaning.CATEGORY, Meaning.TAGS, Meaning.COMMENTS)::contains)
                .isPresent();
        if (other || Links.isService(url) || Links.isAd(url)) weight *= 0.2;
        return text.length() < 30 && Typing.DATE.matcher(text).matches() ? weight * 0.4 : weight;
    }
}
