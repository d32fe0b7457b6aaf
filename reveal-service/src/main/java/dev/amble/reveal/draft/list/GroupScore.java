package dev.amble.reveal.draft.list;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Request;
import dev.amble.reveal.draft.column.MarkupColumns;
import dev.amble.reveal.draft.column.Meaning;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.StableNames;
import dev.amble.reveal.draft.column.Typing;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.html.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/**
 * How much a group of elements looks like the list that its page is about. Length counts for little, since menus and tag
 * clouds are often longer; what each entry shows counts for much.
 *
 * @param entries the group without its headers and spacers
 */
record GroupScore(List<Element> entries, boolean linked, double score, boolean convincing, boolean aside) {
    private static final int SAMPLE = 10;
    private static final Set<String> ASIDES =
            Words.setOf("side sidebar widget widgets latest recent popular ranking comment comments"
                    + " cmt toc menu gnb lnb tab tabs slide slider swiper carousel banner calendar footer dropdown");

    /** What one entry shows. */
    private record Signs(
            double title,
            boolean dated,
            boolean priced,
            boolean headed,
            boolean pictured,
            int values,
            int prose,
            int rivals,
            String text) {}

    static Optional<GroupScore> of(List<Element> group, EntryLinks links, Margins margins) {
        List<Element> filled = group.stream()
                .filter(entry -> entry.hasText() && !isHeader(entry))
                .toList();
        if (filled.size() < 2) return Optional.empty();
        List<Element> sample = spread(filled);
        List<Request> targets = sample.stream()
                .flatMap(entry -> links.main(entry).stream())
                .map(EntryLinks.Link::request)
                .toList();
        boolean linked = targets.stream().map(Request::key).distinct().count() * 2 > sample.size();
        List<Element> entries = linked && targets.size() < sample.size()
                ? filled.stream().filter(entry -> links.main(entry).isPresent()).toList()
                : filled;
        Set<Element> members = new HashSet<>(entries);
        List<Signs> signs = spread(entries).stream()
                .map(entry -> signs(entry, members, links))
                .toList();
        double dated = share(signs, Signs::dated);
        double priced = share(signs, Signs::priced);
        double headed = share(signs, Signs::headed);
        double title = linked ? mean(signs, Signs::title) : 0;
        double values = mean(signs, Signs::values);
        double shown = title / 20
                + 2.5 * dated
                + 2.5 * priced
                + headed
                + 0.7 * share(signs, Signs::pictured)
                + 0.35 * Math.min(5, values - 1)
                + Math.min(1, mean(signs, Signs::prose) / 120);
        double place = place(entries.get(0), margins);
        double score = Math.log(1.0 + Math.min(entries.size(), 20) + entries.size() / 100.0)
                * shown
                * place
                * (linked ? 1 : values < 2 ? 0.15 : 0.55)
                * (share(signs, sign -> sign.rivals() > 0) >= 0.3 ? 0.3 : 1)
                * evenness(spread(entries))
                * signs.stream().map(Signs::text).distinct().count()
                / signs.size();
        boolean rich = dated > 0.6
                || priced > 0.6
                || (linked && (headed > 0.6 || title >= 18))
                || (values >= 3 && entries.size() > 2);
        return Optional.of(new GroupScore(
                entries, linked, score, rich && place >= 1 && evenness(spread(entries)) > 0.5, place < 1));
    }

    static boolean mayHaveFollowers(Element entry) {
        return entry.nameIs("tr") || entry.nameIs("dt") || MarkupColumns.isHeading(entry);
    }

    private static boolean isHeader(Element entry) {
        return entry.nameIs("tr")
                && (entry.children().stream().noneMatch(cell -> cell.nameIs("td"))
                        || requireNonNull(entry.parent()).nameIs("thead"));
    }

    private static List<Element> spread(List<Element> entries) {
        int count = Math.min(SAMPLE, entries.size());
        return IntStream.range(0, count)
                .mapToObj(n -> entries.get(n * entries.size() / count))
                .toList();
    }

    private static Signs signs(Element entry, Set<Element> members, EntryLinks links) {
        List<Element> parts = new ArrayList<>(List.of(entry));
        if (mayHaveFollowers(entry)) parts.addAll(Scopes.followers(entry, members));
        List<Element> holders =
                parts.stream().flatMap(MarkupColumns::holders).limit(60).toList();
        List<String> texts = holders.stream().map(Element::ownText).toList();
        Optional<EntryLinks.Link> main = links.main(entry);
        return new Signs(
                main.filter(link -> link.weight() > 8)
                        .map(link ->
                                Math.min(40.0, ValueColumn.width(link.element().text())))
                        .orElse(0.0),
                holders.stream().anyMatch(holder -> holder.nameIs("time"))
                        || texts.stream()
                                .anyMatch(text -> text.length() < 100
                                        && Typing.DATE.matcher(text).find()),
                holders.stream()
                        .anyMatch(holder -> holder.childrenSize() <= 2
                                && holder.ownText().length() < 30
                                && Typing.PRICE.matcher(holder.text()).find()),
                main.filter(link -> link.weight() > 30
                                        && MarkupColumns.meaningOf(link.element(), entry)
                                                .equals(Optional.of(Meaning.TITLE)))
                                .isPresent()
                        || entry.selectFirst("h1, h2, h3, h4, h5") != null,
                holders.stream().anyMatch(holder -> holder.nameIs("img")),
                (int) holders.stream()
                        .map(holder -> holder.normalName()
                                + holder.className()
                                + (holder.nameIs("td") ? holder.siblingIndex() : ""))
                        .distinct()
                        .count(),
                holders.stream()
                        .filter(holder -> holder.closest("a") == null)
                        .mapToInt(holder -> holder.ownText().length())
                        .sum(),
                main.map(link -> rivals(link, entry, links)).orElse(0),
                String.join(" ", texts));
    }

    /** Links like the main one that lead elsewhere show that the element is a list itself, such as a row of cards. */
    private static int rivals(EntryLinks.Link main, Element entry, EntryLinks links) {
        String place = placeOf(main.element(), entry);
        return (int) links.in(entry).stream()
                .filter(link -> !link.request().key().equals(main.request().key())
                        && placeOf(link.element(), entry).equals(place))
                .limit(2)
                .count();
    }

    private static String placeOf(Element link, Element entry) {
        return MarkupColumns.ancestry(link)
                .takeWhile(up -> !up.equals(entry))
                .map(up -> up.normalName()
                        + StableNames.classes(up).stream().findFirst().orElse("")
                        + (up.nameIs("td")
                                        && entry.nameIs("tr")
                                        && up.siblingElements().size() > 1
                                ? up.siblingIndex()
                                : ""))
                .collect(Collectors.joining(" "));
    }

    /** Entries are built alike; the columns of a layout are not. */
    private static double evenness(List<Element> entries) {
        List<Set<String>> shapes = entries.stream()
                .map(entry -> entry.stream()
                        .limit(30)
                        .map(part -> part.normalName()
                                + (part.equals(entry)
                                        ? ""
                                        : StableNames.classes(part).stream()
                                                .findFirst()
                                                .orElse("")))
                        .collect(Collectors.toSet()))
                .toList();
        double overlap = IntStream.range(1, shapes.size())
                .mapToDouble(at -> {
                    long shared = shapes.get(at).stream()
                            .filter(shapes.get(at - 1)::contains)
                            .count();
                    return (double) shared
                            / Math.max(shapes.get(at).size(), shapes.get(at - 1).size());
                })
                .average()
                .orElse(0);
        return Math.min(1, Math.pow(overlap / 0.7, 3));
    }

    private static double place(Element entry, Margins margins) {
        if (margins.hold(entry)) return 0.15;
        boolean aside = MarkupColumns.ancestry(entry)
                .limit(4)
                .filter(up -> !up.nameIs("body") && !up.nameIs("html"))
                .flatMap(Words::namesOf)
                .filter(StableNames::isStable)
                .anyMatch(name -> Words.anyIn(name, ASIDES));
        return (aside ? 0.5 : 1) * (entry.closest("main, [role=main]") != null ? 1.2 : 1);
    }

    private static double share(List<Signs> signs, Predicate<Signs> sign) {
        return (double) signs.stream().filter(sign).count() / signs.size();
    }

    private static double mean(List<Signs> signs, ToDoubleFunction<Signs> sign) {
        return signs.stream().mapToDouble(sign).average().orElse(0);
    }
}
