package dev.amble.reveal.draft;

import dev.amble.common.draft.MendReport;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Request;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.draft.list.MarkupLists;
import dev.amble.reveal.records.ParsedBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a job's stored records in today's pages, and proposes selectors for whatever no longer gives their values. */
final class Mender {
    private static final int MOST_OPENED = 6;

    private final Samples samples;
    private final ListSearch lists;
    private final Inquiry.Mend question;
    private final List<MendReport.Part> parts = new ArrayList<>();
    private final ListMender listMender;

    Mender(Samples samples, Inquiry.Mend question) {
        this.samples = samples;
        this.lists = new ListSearch(samples);
        this.question = question;
        listMender = new ListMender(samples, lists, parts);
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
        listMender.mendList(List.of(), old, match);
        listMender.mendPaging(old, match.list());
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
                    listMender.mendList(path, old, found);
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
