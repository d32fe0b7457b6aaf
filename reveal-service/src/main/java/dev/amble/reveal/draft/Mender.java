package dev.amble.reveal.draft;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.draft.MendReport;
import dev.amble.common.draft.YamlText;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Request;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.draft.list.MarkupLists;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.records.ParsedBody;
import dev.amble.reveal.records.spelling.Moment;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a job's stored records in today's pages, and proposes selectors for whatever no longer gives their values. */
final class Mender {
    private static final int MOST_OPENED = 6;

    private final Samples samples;
    private final ListSearch lists;
    private final Inquiry.Mend question;
    private final List<MendReport.Part> parts = new ArrayList<>();

    Mender(Samples samples, Inquiry.Mend question) {
        this.samples = samples;
        this.lists = new ListSearch(samples);
        this.question = question;
    }

    MendReport report() {
        ListSpec old = question.list();
        List<Inquiry.Known> known = question.known().stream()
                .filter(record -> record.list().equals(old.name()))
                .toList();
        if (old.item() == null) return ofSinglePage(old, known);
        ParsedBody first = samples.first();
        Optional<ListMatch> found = lists.match(old, first, known);
        if (found.isEmpty() && question.render() != Recipe.Render.NEVER) {
            found = samples.rendered().flatMap(page -> lists.match(old, page, known));
        }
        if (found.isEmpty()) return MendReport.none(whyNoMatch(first, known));
        ListMatch match = found.get();
        mendList(List.of(), old, match);
        mendPaging(old, match.list());
        Optional<FieldMender.Compared> pages = Optional.ofNullable(match.list().link())
                .filter(link -> old.link() != null)
                .map(link -> open(link, match.entries(), old));
        var fields = new FieldMender(List.of(), match.entries(), pages);
        old.fields().forEach(field -> parts.add(fields.mend(field)));
        old.follow().forEach(nested -> mendNested(nested, pages.orElse(match.entries())));
        return new MendReport(parts, null);
    }

    private MendReport ofSinglePage(ListSpec old, List<Inquiry.Known> known) {
        ParsedBody page = samples.first();
        var compared = new FieldMender.Compared(Scopes.of(page, List.of(page.root())), known.subList(0, 1));
        old.fields().forEach(field -> parts.add(new FieldMender(List.of(), compared, Optional.empty()).mend(field)));
        old.follow().forEach(nested -> mendNested(nested, compared));
        return new MendReport(parts, null);
    }

    private void mendList(List<String> path, ListSpec old, ListMatch match) {
        FoundList list = match.list();
        FieldMender.Compared entries = match.entries();
        String reason = match.size() + " stored records are among its entries";
        List<MendReport.Values> shown = IntStream.range(0, Math.min(3, match.size()))
                .mapToObj(at -> new MendReport.Values(
                        entries.records().get(at).key(),
                        Html.caption(FoundList.textOf(entries.scopes().get(at).part()))))
                .toList();
        add(path, "item", Map.of("select", String.valueOf(old.item())), Map.of("select", list.item()), shown, reason);
        if (old.link() != null && list.link() != null) {
            add(path, "link", JobYaml.keys(old.link()), JobYaml.keys(list.link()), List.of(), reason);
        }
        if (old.date() != null) mendDate(path, old.date(), entries);
    }

    private void mendDate(List<String> path, FieldSpec old, FieldMender.Compared entries) {
        List<Integer> dated = IntStream.range(0, entries.records().size())
                .filter(at -> entries.records().get(at).listedFrom() != null)
                .boxed()
                .toList();
        BiFunction<FieldSpec, Integer, Optional<Moment>> today = (date, at) -> entries.scopes()
                .get(at)
                .page()
                .date(date, entries.scopes().get(at).part());
        var search = new ValueSearch(
                entries.scopes(),
                dated,
                (date, at) -> today.apply(date, at)
                        .filter(now -> overlaps(now, entries.records().get(at)))
                        .isPresent());
        boolean reads = IntStream.range(0, entries.scopes().size())
                .allMatch(at -> today.apply(old, at).isPresent());
        Optional<FieldSpec> found = reads && (dated.size() < 2 || search.confirms(old))
                ? Optional.of(old)
                : search.find(old, (element, at) -> FieldMender.mayBeDate(element));
        FieldSpec date = found.orElse(old);
        List<MendReport.Values> shown = dated.stream()
                .limit(3)
                .map(at -> new MendReport.Values(
                        DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                                requireNonNull(entries.records().get(at).listedFrom())
                                        .atZone(samples.zone())),
                        today.apply(date, at).map(Moment::toString).orElse("")))
                .toList();
        if (found.isPresent() || reads) {
            add(
                    path,
                    "date",
                    JobYaml.reading(old),
                    JobYaml.reading(date),
                    shown,
                    search.agreeing(date) + " of " + dated.size() + " stored dates agree");
        } else {
            parts.add(new MendReport.Part(
                    below(path, "list", "date"),
                    MendReport.Verdict.REFUSED,
                    old.select().text(),
                    Map.of(),
                    shown,
                    "no selector gives the stored dates; if the list has dropped them, remove the key"));
        }
    }

    private static boolean overlaps(Moment now, Inquiry.Known stored) {
        Instant from = requireNonNull(stored.listedFrom());
        return now.until().isAfter(from)
                && now.from().isBefore(requireNonNullElse(stored.listedUntil(), from.plusSeconds(1)));
    }

    /** A next link that is gone ends the list in silence, so it is checked although nothing alerted. */
    private void mendPaging(ListSpec old, FoundList list) {
        LinkSpec next = old.next();
        if (next == null) return;
        List<PagedList.Turn> turns = Stream.concat(
                        Stream.of(new PagedList.Turn(next, null)),
                        DataPaging.of(list, Optional.empty()).stream().filter(turn -> turn.next() != null))
                .toList();
        PagedList paged = PagedList.of(samples, list, turns, turns.get(0));
        if (paged.second().isEmpty()) {
            boolean hidden =
                    list.page().html().filter(ListChoice::hasMoreButton).isPresent()
                            || lists.autoNext(list, list.page()).isPresent();
            parts.add(new MendReport.Part(
                    List.of("list", "next"),
                    hidden ? MendReport.Verdict.REFUSED : MendReport.Verdict.UNTESTED,
                    YamlText.selection(JobYaml.keys(next)),
                    Map.of(),
                    List.of(),
                    hidden
                            ? "the list goes on, but not on a page like this one; `amble draft` may find the request"
                            : "no second page was found"));
        } else {
            add(
                    List.of(),
                    "next",
                    JobYaml.keys(next),
                    JobYaml.keys(requireNonNull(paged.turn().next())),
                    List.of(),
                    "it leads to other entries");
        }
    }

    /** Opens first the entries that have values for the most fields. */
    private FieldMender.Compared open(LinkSpec link, FieldMender.Compared entries, ListSpec old) {
        Map<Integer, Request> links = new LinkedHashMap<>();
        IntStream.range(0, entries.records().size())
                .boxed()
                .sorted(Comparator.comparing(at -> -old.fields().stream()
                        .filter(field -> entries.stored(at, field.name()).isPresent())
                        .count()))
                .limit(MOST_OPENED)
                .forEach(at -> entries.scopes()
                        .get(at)
                        .page()
                        .link(link, entries.scopes().get(at).part())
                        .ifPresent(request -> links.put(at, request)));
        samples.want(List.copyOf(links.values()));
        List<Scopes.Scope> pages = new ArrayList<>();
        List<Inquiry.Known> records = new ArrayList<>();
        links.forEach((at, request) -> samples.fetch(request).ifPresent(page -> {
            pages.add(new Scopes.Scope(page, page.root()));
            records.add(entries.records().get(at));
        }));
        if (pages.isEmpty() && !links.isEmpty()) {
            parts.add(new MendReport.Part(
                    List.of("fields"),
                    MendReport.Verdict.REFUSED,
                    "",
                    Map.of(),
                    List.of(),
                    "no entry's page could be read: "
                            + samples.whyMissing(links.values().iterator().next())));
        }
        return new FieldMender.Compared(new Scopes(pages), records);
    }

    /** Only rows that stand on their parent's page, since the pages of nested entries would take too many requests. */
    private void mendNested(ListSpec old, FieldMender.Compared parents) {
        List<String> path = List.of("follow", old.name());
        Set<String> keys = parents.records().stream().map(Inquiry.Known::key).collect(Collectors.toSet());
        List<Inquiry.Known> known = question.known().stream()
                .filter(record -> record.list().equals(old.name()) && keys.contains(record.parent()))
                .toList();
        if (old.item() == null || old.link() != null || known.size() < 2) {
            String why = known.size() < 2
                    ? "the pages that were compared had too few of its records"
                    : "its records have pages of their own";
            parts.add(new MendReport.Part(
                    path, MendReport.Verdict.UNTESTED, String.valueOf(old.item()), Map.of(), List.of(), why));
            return;
        }
        Optional<ListMatch> match = parents.scopes().all().stream()
                .flatMap(parent -> ListSearch.candidates(old, parent.page()).stream())
                .map(list -> ListMatch.of(samples, list, old, rowsOf(list, parents), known))
                .max(Comparator.comparing(ListMatch::size))
                .filter(best -> best.size() >= 2);
        match.ifPresentOrElse(
                found -> {
                    mendList(path, old, found);
                    old.fields()
                            .forEach(field ->
                                    parts.add(new FieldMender(path, found.entries(), Optional.empty()).mend(field)));
                },
                () -> parts.add(new MendReport.Part(
                        path,
                        MendReport.Verdict.REFUSED,
                        String.valueOf(old.item()),
                        Map.of(),
                        List.of(),
                        "no list has its stored records")));
    }

    private static List<Scopes.Scope> rowsOf(FoundList list, FieldMender.Compared parents) {
        return parents.scopes().all().stream()
                .flatMap(parent -> ParsedBody.select(parent.part(), list.item()).stream()
                        .flatMap(part -> part.members().stream())
                        .limit(40)
                        .map(row -> new Scopes.Scope(parent.page(), row)))
                .toList();
    }

    private void add(
            List<String> path,
            String key,
            Map<String, String> old,
            Map<String, String> now,
            List<MendReport.Values> shown,
            String reason) {
        boolean same = old.equals(now);
        parts.add(new MendReport.Part(
                below(path, "list", key),
                same ? MendReport.Verdict.WORKS : MendReport.Verdict.REPAIRED,
                old.getOrDefault("select", old.getOrDefault("template", "")),
                same ? Map.of() : FieldMender.changes(old, now),
                shown,
                same ? "" : reason));
    }

    private static List<String> below(List<String> path, String... keys) {
        return Stream.concat(path.stream(), Stream.of(keys)).toList();
    }

    private static String whyNoMatch(ParsedBody first, List<Inquiry.Known> known) {
        boolean shown = MarkupLists.in(first, List.of()).stream()
                .anyMatch(list -> list.entries().stream()
                                .filter(entry -> ListMatch.byText(FoundList.textOf(entry), known)
                                        .isPresent())
                                .count()
                        >= 2);
        return shown
                ? "the stored records are on the page, but under other links, and a link is their key; give the job a key such as"
                        + " `key: title` and mend it again, or write a new job with `amble draft`"
                : "none of the job's newest records is in a list on the first pages of " + first.url()
                        + "; write a new job with `amble draft`";
    }
}
