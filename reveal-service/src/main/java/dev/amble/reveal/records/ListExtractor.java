package dev.amble.reveal.records;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Selector;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Pager;
import dev.amble.common.message.Request;
import dev.amble.common.text.Json;
import dev.amble.reveal.limit.BodyLimits;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.paging.NextPage;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Extracts a list's entries, and those of its nested lists, from one page. */
final class ListExtractor {
    private static final String WHOLE_PAGE = "the page";

    private static final Pattern NO_ENTRIES =
            Pattern.compile("(?iu).{0,40}(없습니다|없어요|않습니다|ありません).?|(sorry, |there (are|is) )?(no|nothing) .{0,60}");

    private record Linked(Entry entry, LinkRequests.@Nullable Link link) {
        Entry keyed(EntryKeys keys) {
            String key = link == null ? null : keys.of(link);
            return link == null || link.request().linkKey().equals(key)
                    ? entry
                    : new Entry(
                            entry.link(),
                            entry.date(),
                            entry.fields(),
                            entry.problems(),
                            entry.follow(),
                            entry.matches(),
                            key);
        }
    }

    private final WholeDocument page;
    private final Request asked;
    private final ZonedDateTime now;
    private final boolean explain;
    private final FieldExtractor values;
    private final LinkRequests links;

    ListExtractor(WholeDocument page, Request asked, ZonedDateTime now, Instant capturedAt, boolean explain) {
        this.page = page;
        this.asked = asked;
        this.now = now;
        this.explain = explain;
        values = new FieldExtractor(page, capturedAt.atZone(now.getZone()));
        links = new LinkRequests(page, now);
    }

    Finding.Listing listing(ListSpec list, DocumentPart scope, ObjectNode parent) {
        var report = new EntryProblems(explain);
        List<DocumentPart> items = list.item() == null ? List.of(scope) : items(list.item(), scope, report);
        BodyLimits.ENTRIES.check(items.size());
        List<Linked> read =
                items.stream().map(item -> entry(list, item, parent)).toList();
        boolean saysEmpty = list.item() != null
                && read.size() == 1
                && isNotice(items.get(0), read.get(0).entry());
        Request next = read.isEmpty() || saysEmpty ? null : next(list, scope, parent, report);
        var keys = new EntryKeys(
                list,
                asked,
                next,
                read.stream().map(Linked::link).filter(Objects::nonNull).toList());
        List<Entry> entries = saysEmpty
                ? List.of()
                : read.stream().map(entry -> entry.keyed(keys)).toList();
        Request afterNext =
                next == null || list.pageParam() == null ? null : PageCounter.after(next, list.pageParam(), page.url());
        String item = list.item() == null ? WHOLE_PAGE : list.item().text();
        String nextScript = next == null && !entries.isEmpty() && list.next() != null
                ? unreadablePager(list.next(), scope).orElse(null)
                : null;
        var pager = new Pager(keys.paging(), afterNext, saysEmpty);
        return new Finding.Listing(
                list.name(), item, entries, next, report.matches(), page.scripted(), nextScript, pager);
    }

    /** Whether a page's only row says that there are no entries: it is one wide cell, or has the words and no values. */
    private static boolean isNotice(DocumentPart item, Entry entry) {
        if (!(item instanceof ElementPart markup) || entry.link() != null) return false;
        Element row = markup.element();
        boolean oneCell =
                row.nameIs("tr") && row.childrenSize() == 1 && row.child(0).hasAttr("colspan");
        boolean lacksValues =
                !entry.problems().isEmpty() || entry.fields().valueStream().anyMatch(JsonNode::isNull);
        return lacksValues
                && row.selectFirst("a") == null
                && (oneCell || NO_ENTRIES.matcher(row.text()).matches());
    }

    /** Completes an entry with the fields from its detail page, which is this page. */
    Entry filled(ListSpec list, Entry listed) {
        var problems = new EntryProblems(explain);
        problems.addAll(listed);
        ObjectNode fields = Json.MAPPER.createObjectNode();
        for (FieldSpec field : list.fields()) {
            fields.set(
                    field.name(),
                    field.fromList() ? listed.fields().get(field.name()) : value(list, field, page, problems));
        }
        List<Finding.Listing> follow = follow(list, page, fields, problems);
        return new Entry(
                listed.link(),
                listed.date(),
                fields,
                problems.problems(),
                follow,
                problems.matches(),
                listed.linkKey());
    }

    private static List<DocumentPart> items(Selector item, DocumentPart scope, EntryProblems report) {
        try {
            List<DocumentPart> found = scope.select(item);
            // "$.items" means "$.items[*]", but the rows that "$.rows[*]" finds may themselves be arrays.
            List<DocumentPart> items = found.size() == 1 && JsonPart.namesOneValue(item)
                    ? found.get(0).members()
                    : found;
            report.matched("item", item, items, null);
            return items;
        } catch (UnreadableException e) {
            throw new UnreadableException("item (" + item + ") " + e.phrase());
        }
    }

    private Linked entry(ListSpec list, DocumentPart item, ObjectNode parent) {
        var problems = new EntryProblems(explain);
        Budget.hold(500 + 100L * list.fields().size());
        boolean complete = list.link() == null;
        LinkRequests.Link link = list.link() == null
                ? null
                : links.request("link", list.link(), Tier.DETAIL, item, parent, problems)
                        .orElse(null);
        Entry.Listed date = list.date() == null
                ? null
                : values.date(list.date(), item, problems)
                        .map(moment -> new Entry.Listed(moment.from(), moment.until()))
                        .orElse(null);
        ObjectNode fields = Json.MAPPER.createObjectNode();
        for (FieldSpec field : list.fields()) {
            if (complete || field.fromList()) fields.set(field.name(), value(list, field, item, problems));
        }
        List<Finding.Listing> follow = complete ? follow(list, item, fields, problems) : List.of();
        Request request = link == null ? null : link.request();
        return new Linked(new Entry(request, date, fields, problems.problems(), follow, problems.matches()), link);
    }

    private JsonNode value(ListSpec list, FieldSpec field, DocumentPart scope, EntryProblems problems) {
        return values.field(field, field.required() || list.key().contains(field.name()), scope, problems);
    }

    private List<Finding.Listing> follow(ListSpec list, DocumentPart scope, ObjectNode fields, EntryProblems problems) {
        var listings = new ArrayList<Finding.Listing>();
        for (ListSpec below : list.follow()) {
            try {
                listings.add(listing(below, scope, fields));
            } catch (UnreadableException e) {
                problems.add("follow", below.name(), e.phrase());
            }
        }
        return listings;
    }

    @Nullable
    Request next(ListSpec list, DocumentPart scope, ObjectNode parent, EntryProblems report) {
        if (list.pageParam() != null) {
            return PageCounter.after(firstOrAsked(list, scope, parent), list.pageParam(), page.url());
        }
        if (list.next() == null) return null;
        // A last page has no next link, a dead one, or one to itself.
        Optional<Request> found = list.next().equals(LinkSpec.AUTO)
                ? foundNext(report)
                : links.request("next", list.next(), Tier.CRAWL, scope, parent, report)
                        .map(LinkRequests.Link::request);
        return found.filter(next -> !next.key().equals(asked.key())).orElse(null);
    }

    private Optional<Request> foundNext(EntryProblems report) {
        Optional<Request> next = page.nextPage();
        List<DocumentPart> shown = next.stream()
                .<DocumentPart>map(found -> new JsonPart(found.url().toString()))
                .toList();
        report.matched("next", "auto", shown, next.map(Request::url).orElse(null));
        return next;
    }

    /** The script that stands where the next link should. */
    private Optional<String> unreadablePager(LinkSpec next, DocumentPart scope) {
        return next.equals(LinkSpec.AUTO)
                ? page.html().flatMap(NextPage::unreadable).map(html -> "behind its \"next\" button")
                : LinkRequests.pagingCall(next, scope);
    }

    /** A nested list's first page came with its parent's; the later ones are asked for with the list's own body. */
    private Request firstOrAsked(ListSpec list, DocumentPart scope, ObjectNode parent) {
        if (asked.tier() == Tier.CRAWL || list.body() == null) return asked;
        String body = new TemplateFiller(scope, parent, List.of(), false, now, page.charset()).body(list.body());
        return Request.of(asked.url(), list.method(), body, page.url(), Tier.CRAWL);
    }
}
