package dev.amble.reveal.draft;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.draft.MendReport;
import dev.amble.common.draft.YamlText;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.records.spelling.Moment;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes a list's entries, link, date and paging, and adds its verdicts to {@code parts}. */
record ListMender(Samples samples, ListSearch lists, List<MendReport.Part> parts) {
    void mendList(List<String> path, ListSpec old, ListMatch match) {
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
    void mendPaging(ListSpec old, FoundList list) {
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
}
