package dev.amble.reveal.draft;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.draft.DraftReport;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.ListSpec;
import dev.amble.common.text.Json;
import dev.amble.common.url.Escapes;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.draft.column.PageColumns;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.records.ParsedBody;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.TextNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a records job from a list's first two pages and the pages of a few entries. */
final class Drafter {
    private static final ZoneId KOREA = ZoneId.of("Asia/Seoul");

    private final Samples samples;
    private final Inquiry.Draft question;
    private final List<String> notes = new ArrayList<>();

    Drafter(Samples samples, Inquiry.Draft question) {
        this.samples = samples;
        this.question = question;
    }

    DraftReport report() {
        if (isKorean(samples.first())) samples.readDatesIn(KOREA);
        var choice = new ListChoice(samples, question.examples());
        Optional<PagedList> chosen = choice.choose();
        notes.addAll(choice.notes);
        List<DraftReport.OtherList> others = choice.seen.stream()
                .filter(list -> chosen.filter(paged -> paged.list().item().equals(list.item()))
                                .isEmpty()
                        && !list.entries().isEmpty())
                .map(list -> new DraftReport.OtherList(
                        list.item(),
                        list.entries().size(),
                        Html.caption(FoundList.textOf(list.entries().get(0)))))
                .toList();
        return chosen.flatMap(paged -> draft(paged, others, choice.hints))
                .orElseGet(() -> new DraftReport(null, List.of(), others, notes, whyNoList()));
    }

    private static boolean isKorean(ParsedBody first) {
        Html page = first.html().orElse(null);
        if (page == null) return false;
        String text = page.document()
                .body()
                .nodeStream(TextNode.class)
                .map(node -> node.text().strip())
                .limit(1000)
                .collect(Collectors.joining());
        long hangul =
                text.chars().filter(letter -> letter >= '가' && letter <= '힣').count();
        return requireNonNull(page.document().body().parent()).attr("lang").startsWith("ko")
                || hangul * 4 > text.length();
    }

    private Optional<DraftReport> draft(PagedList chosen, List<DraftReport.OtherList> others, List<String> hints) {
        FoundList list = chosen.list();
        Scopes entries = list.scopes(chosen.pages());
        List<ValueColumn> columns = list.columns(entries);
        Optional<ValueColumn> title = ColumnRoles.title(columns);
        Map<Integer, ParsedBody> opened = new EntryPages(samples, question, notes).open(chosen, entries, title);
        List<Integer> sampled = opened.isEmpty()
                ? IntStream.range(0, Math.min(EntryPages.SAMPLED, entries.size()))
                        .boxed()
                        .toList()
                : List.copyOf(opened.keySet());
        var pages = new Scopes(opened.values().stream()
                .map(page -> new Scopes.Scope(page, page.root()))
                .toList());
        var fields = new DraftedFields(entries, pages, sampled, question.examples());
        List<String> titles = sampled.stream()
                .map(at -> title.map(column -> column.texts().get(at)).orElse(""))
                .toList();
        if (!opened.isEmpty()) fields.addFromPages(PageColumns.of(pages, titles, question.examples()));
        fields.addFromList(columns, title);
        List<FieldSpec> all = new ArrayList<>(fields.all());
        if (all.isEmpty()) return Optional.empty();
        question.examples().stream()
                .filter(example -> !fields.shows(example))
                .forEach(example -> notes.add(
                        "no field has the example \"%s\", which is in none of the entries and pages that were read"
                                .formatted(example)));
        boolean byPostback =
                opened.values().stream().anyMatch(page -> page.asked().linkKey().contains("__EVENTTARGET="));
        List<String> key = opened.isEmpty() || byPostback ? fields.key() : List.of();
        if (byPostback) key = DraftedKeys.ofPostbacks(key, title, all);
        if (opened.isEmpty()) key = DraftedKeys.withLinkAsField(list, entries, all, key);
        PagedList paged = opened.isEmpty() ? chosen.with(list.withLink(null)) : chosen;
        ListSpec spec = paged.spec(ListingDates.of(columns, entries, notes).orElse(null), all, key);
        String yaml = new JobYaml(name(), samples.zone(), samples.first().url(), paged, spec).write(notes);
        List<ObjectNode> records = IntStream.range(0, sampled.size())
                .mapToObj(at -> record(
                        all,
                        entries.get(sampled.get(at)),
                        opened.isEmpty() ? entries.get(sampled.get(at)) : pages.get(at)))
                .toList();
        return Optional.of(new DraftReport(
                yaml,
                records,
                others,
                Stream.concat(notes.stream(), hints.stream()).toList(),
                null));
    }

    private static ObjectNode record(List<FieldSpec> fields, Scopes.Scope entry, Scopes.Scope page) {
        ObjectNode record = Json.MAPPER.createObjectNode();
        fields.forEach(field -> record.set(
                field.name(),
                (field.fromList() ? entry : page)
                        .value(field)
                        .map(Inquiry.Known::shortened)
                        .orElse(null)));
        return record;
    }

    private String name() {
        WebUrl url = samples.first().asked().url();
        String words = String.join(
                "-",
                (url.host().name().replaceFirst("^www\\.", "") + Escapes.decoded(url.path()) + " "
                                + requireNonNullElse(url.query(), "").replaceAll("[^&=]*=", ""))
                        .replaceAll("\\.(php|html?|aspx?|jsp|do)\\b", "")
                        .strip()
                        .split("[^\\p{L}\\p{N}]+"));
        return requireNonNullElse(
                question.name(),
                words.substring(0, Math.min(60, words.length())).replaceAll("^-|-$", ""));
    }

    private String whyNoList() {
        Optional<Html> page = samples.first().html();
        if (page.isEmpty()) return "the answer is neither a page, a feed, nor JSON with an array of objects";
        Optional<String> browser = samples.browserFailure()
                .map(why -> "the page has no list without its scripts, and the browser fell short: " + why
                        + ". Find the address of its JSON in your browser's network panel, and draft that");
        boolean asksPassword = page.get().document().selectFirst("input[type=password]") != null;
        return browser.orElse(
                        "the page shows no list of entries. Give the address of the list itself, or one of its values with --example")
                + (asksPassword
                        ? ". It has a login form: if the list is for members, export your browser's cookies and give them with --cookies"
                        : "");
    }
}
