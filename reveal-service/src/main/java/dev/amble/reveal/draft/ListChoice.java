package dev.amble.reveal.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.draft.list.DataLists;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.draft.list.MarkupLists;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.paging.NextPage;
import dev.amble.reveal.records.ParsedBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses what a job reads: the page's list, or data that has the same entries. */
final class ListChoice {
    /** A list that is the same on the next page is in a margin, unless it is far likelier than any that changes. */
    private static final double RIVAL = 0.1;

    private static final double LEAST_SCORE = 1.5;

    private static final Pattern MORE =
            Pattern.compile("\\W*((load|show|view|see) )?more( \\w+)?\\W*|.{0,10}더 ?보기.{0,10}");

    private final Samples samples;
    private final List<String> examples;
    final List<String> notes = new ArrayList<>();

    /** What concerns the draft, and not the job. */
    final List<String> hints = new ArrayList<>();

    /** All that the page shows, the likeliest first. */
    List<FoundList> seen;

    ListChoice(Samples samples, List<String> examples) {
        this.samples = samples;
        this.examples = examples;
        this.seen = MarkupLists.in(samples.first(), examples);
    }

    Optional<PagedList> choose() {
        ParsedBody first = samples.first();
        Html page = first.html().orElse(null);
        List<FoundList> data = withExamplesFirst(DataLists.in(first));
        if (page == null) {
            seen = data;
            return data.stream().findFirst().map(list -> paged(list, Optional.empty()));
        }
        Optional<FoundList> shown = convincing(seen);
        if (shown.isPresent()) return Optional.of(fromMarkup(shown.get(), data, page));
        Optional<PagedList> embedded = convincing(data).map(this::inPage);
        if (page.scripted() && embedded.flatMap(PagedList::second).isEmpty()) {
            return fromBrowser().or(() -> embedded).or(this::plainLinks);
        }
        return embedded.or(this::plainLinks);
    }

    private PagedList fromMarkup(FoundList likeliest, List<FoundList> data, Html page) {
        PagedList markup = changing(likeliest);
        if (markup.second().isEmpty() && page.scripted() && hasMoreButton(page)) {
            Optional<PagedList> loaded = samples.rendered().flatMap(built -> fromScripts(Optional.of(markup.list())));
            if (loaded.flatMap(PagedList::second).isPresent()) return loaded.get();
            notes.add(
                    "the page has a button for more entries, and Amble could not tell what that asks for, so the job reads only this page");
        }
        return data.stream()
                .filter(list ->
                        list.entries().size() == markup.list().entries().size() && DataLists.holds(list, markup.list()))
                .map(list -> DataLists.linkedLike(list, markup.list()))
                .filter(list -> (list.link() != null || markup.list().link() == null)
                        && columns(list) >= columns(markup.list()))
                .filter(list -> markup.second()
                        .map(second -> PagedList.hasOtherEntries(list, second))
                        .orElse(true))
                .findFirst()
                .map(markup::with)
                .or(() -> feedFor(markup, page))
                .orElse(markup);
    }

    private static long columns(FoundList list) {
        return list.columns(list.scopes(List.of(list.page()))).stream()
                .filter(column -> !column.constant())
                .count();
    }

    static boolean hasMoreButton(Html page) {
        return NextPage.unreadable(page).isPresent()
                || page.document().select("a, button, [role=button], [onclick]").stream()
                        .anyMatch(control -> MORE.matcher(Words.label(control)).matches()
                                && page.target(control).isEmpty());
    }

    /** The likeliest list that has other entries on the next page. */
    private PagedList changing(FoundList likeliest) {
        PagedList paged = inPage(likeliest);
        Optional<Request> next = paged.nextAfter(samples, likeliest.page());
        if (paged.second().isPresent() || next.isEmpty()) return paged;
        Optional<ParsedBody> second = samples.fetch(next.get());
        Optional<FoundList> other = seen.stream()
                .filter(list -> examples.isEmpty() && list.score() >= RIVAL * likeliest.score())
                .filter(list -> second.filter(page -> PagedList.hasOtherEntries(list, page))
                        .isPresent())
                .findFirst();
        if (other.isPresent()) return inPage(other.get());
        if (second.isEmpty()) {
            notes.add("the next page, %s, could not be read: %s"
                    .formatted(next.get().url(), samples.whyMissing(next.get())));
            return paged;
        }
        notes.add("what looked like the next page, %s, has no other entries, so the job reads only this page"
                .formatted(next.get().url()));
        return PagedList.of(samples, likeliest, List.of(), PagedList.Turn.NONE);
    }

    /** A list of one page today may have more tomorrow. */
    private PagedList inPage(FoundList list) {
        return PagedList.of(samples, list, List.of(PagedList.Turn.AUTO), PagedList.Turn.AUTO);
    }

    private PagedList paged(FoundList list, Optional<Request> later) {
        List<PagedList.Turn> turns = DataPaging.of(list, later);
        PagedList paged = PagedList.of(samples, list, turns, PagedList.Turn.AUTO);
        if (paged.second().isEmpty()) notes.add("no second page was found; if there is one, add next or pageParam");
        return paged;
    }

    /** Most feeds have only the newest entries, so one is taken only if it is known to have them all. */
    private Optional<PagedList> feedFor(PagedList markup, Html page) {
        Optional<WebUrl> url = page.document().select("link[rel=alternate][type~=rss|atom]").stream()
                .flatMap(link -> page.resolve(link.attr("href")).stream())
                .filter(feed -> Links.sameSite(feed, page.url()))
                .findFirst();
        if (url.isEmpty() || markup.list().link() == null || !examples.isEmpty()) return Optional.empty();
        boolean whole = markup.nextAfter(
                        samples, markup.second().orElse(markup.list().page()))
                .isEmpty();
        Optional<PagedList> feed = url.filter(any -> whole)
                .flatMap(found -> samples.fetch(Request.of(found, "GET", null, page.url(), Tier.CRAWL)))
                .flatMap(body -> DataLists.in(body).stream().findFirst())
                .map(list -> new PagedList(list, list.page().asked(), PagedList.Turn.AUTO, Optional.empty(), false))
                .filter(list -> links(list).equals(links(markup)));
        if (feed.isPresent()) {
            notes.add("the job reads the site's feed, which has the same entries as the page");
        } else {
            hints.add("the site has a feed, %s, which may hold only the newest entries; it can be drafted too"
                    .formatted(url.get()));
        }
        return feed;
    }

    private Set<UUID> links(PagedList paged) {
        return paged.pages().stream()
                .flatMap(page -> page.listing(paged.spec(null, List.of(), List.of())).entries().stream())
                .flatMap(entry -> Stream.ofNullable(entry.link()))
                .map(Request::key)
                .collect(Collectors.toSet());
    }

    private Optional<PagedList> fromBrowser() {
        Optional<ParsedBody> built = samples.rendered();
        if (built.isEmpty()) return Optional.empty();
        List<FoundList> inBrowser = MarkupLists.in(built.get(), examples);
        Optional<FoundList> shown = convincing(inBrowser);
        if (shown.isPresent()) seen = inBrowser;
        return fromScripts(shown)
                .or(() -> shown.map(list -> {
                    notes.add(
                            "a script builds the list, and no request of its own gives the same entries, so each run needs the browser");
                    return new PagedList(list, samples.first().asked(), PagedList.Turn.AUTO, Optional.empty(), true);
                }));
    }

    /** The list that the page's scripts fetched, if it can be had without them. */
    private Optional<PagedList> fromScripts(Optional<FoundList> shown) {
        List<FoundList> fetched = withExamplesFirst(samples.ofScripts().stream()
                .flatMap(body -> (body.html().isPresent() ? MarkupLists.in(body, examples) : DataLists.in(body))
                        .stream().limit(3))
                .filter(FoundList::convincing)
                .sorted(Comparator.comparing(list -> -list.score()))
                .toList());
        Optional<FoundList> same = shown.flatMap(visible ->
                fetched.stream().filter(list -> DataLists.holds(list, visible)).findFirst());
        return same.or(() -> fetched.stream().findFirst()).flatMap(list -> {
            Request asked = list.page().asked();
            Request start = same.isPresent() || shown.isEmpty() ? asked : DataPaging.pageBefore(asked);
            Optional<Request> later = samples.ofScripts().stream()
                    .filter(body -> body.url().path().equals(list.page().url().path())
                            && !body.asked().key().equals(start.key()))
                    .filter(body -> !list.entriesOn(body).isEmpty())
                    .map(ParsedBody::asked)
                    .findFirst();
            return samples.fetch(asJob(start))
                    .map(list::on)
                    .filter(plain -> !plain.entries().isEmpty()
                            && shown.map(visible -> DataLists.holds(plain, visible))
                                    .orElse(true))
                    .map(plain -> paged(
                            shown.map(visible -> DataLists.linkedLike(plain, visible))
                                    .orElse(plain),
                            later));
        });
    }

    private static Request asJob(Request ofScript) {
        Request.Payload payload = ofScript.payload();
        return Request.of(
                ofScript.url(),
                ofScript.method(),
                payload == null ? null : new String(payload.bytes(), UTF_8),
                null,
                Tier.CRAWL);
    }

    /** Bare links in the content, as in an index of pages; or a list that is named like a margin, but has further pages. */
    private Optional<PagedList> plainLinks() {
        Optional<PagedList> paged = seen.stream()
                .limit(1)
                .filter(list -> list.score() >= LEAST_SCORE)
                .map(this::changing)
                .filter(found -> found.second().isPresent()
                        || (found.list().standing() == FoundList.Standing.PLAIN
                                && found.list().link() != null))
                .findFirst();
        paged.filter(found -> found.second().isEmpty())
                .ifPresent(found -> notes.add(
                        "its entries show little but their links, so check that this is the list that you mean"));
        return paged;
    }

    private Optional<FoundList> convincing(List<FoundList> lists) {
        double best = lists.stream().mapToDouble(FoundList::score).max().orElse(0);
        return lists.stream()
                .filter(list -> list.convincing() && (!examples.isEmpty() || list.score() >= best / 3))
                .findFirst();
    }

    private List<FoundList> withExamplesFirst(List<FoundList> lists) {
        return lists.stream()
                .sorted(Comparator.comparing(list -> -examples.stream()
                        .filter(example -> list.entries().stream()
                                .anyMatch(entry -> FoundList.textOf(entry).contains(example.strip())))
                        .count()))
                .toList();
    }
}
