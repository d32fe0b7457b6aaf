package dev.amble.reveal.draft.column;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.html.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Compares the pages of a few entries, to tell their values from the template that they share. */
@Internal
public final class PageColumns {
    private static final int LONGEST_VALUE = 300;
    private static final Set<String> ELSEWHERE = Words.setOf(
            "comment comments cmt reply replies respond vc review reviews qna prev previous next nb related rel recent latest popular sns modal popup");

    /** These wrap an entry's own content on some sites, as in "comments-open". */
    private static final Set<String> STATES = Words.setOf("open closed has with no count cnt link");

    private final Scopes pages;
    private final List<Margins> margins;
    private final Map<Element, Boolean> apart = new HashMap<>();
    private final Set<Element> ownContent = new HashSet<>();
    private final Set<String> template;

    private PageColumns(Scopes pages) {
        this.pages = pages;
        margins = pages.all().stream()
                .map(page -> new Margins(page.page().html().orElseThrow()))
                .toList();
        template = pages.size() < 2 ? Set.of() : sharedTexts();
    }

    /**
     * @param pages all of them HTML
     * @param titles what the list calls each
     */
    public static List<ValueColumn> of(Scopes pages, List<String> titles, List<String> examples) {
        return new PageColumns(pages).columns(titles, examples);
    }

    private List<ValueColumn> columns(List<String> titles, List<String> examples) {
        Optional<ValueColumn> title = title(titles);
        title.ifPresent(column -> column.cells()
                .forEach(cell ->
                        cell.ifPresent(found -> MarkupColumns.ancestry(found).forEach(ownContent::add))));
        apart.clear();
        Optional<ValueColumn> body = new MainTexts(pages, template, this::isApart, title).column();
        List<Set<Element>> regions = IntStream.range(0, pages.size())
                .mapToObj(at -> region(at, title, body))
                .toList();
        Predicate<Element> isExample =
                element -> examples.stream().anyMatch(example -> element.text().contains(example.strip()));
        List<ValueColumn> others = MarkupColumns.of(
                pages,
                (at, element) -> regions.get(at).contains(element)
                        || (!examples.isEmpty() && element.childrenSize() < 3 && isExample.test(element)),
                element -> isTelling(element) || isExample.test(element));
        Stream<ValueColumn> values =
                others.stream().filter(column -> examples.stream().anyMatch(column::shows) || isValue(column));
        Stream<ValueColumn> declared = DataColumns.declared(pages).stream()
                .filter(column -> column.full() && (!column.constant() || column.means(Meaning.AUTHOR, Meaning.BRAND)))
                .filter(column -> !column.means(Meaning.TITLE));
        return Stream.of(
                        title.filter(column -> isBetterThanListed(column, titles)).stream(),
                        declared,
                        values,
                        body.stream(),
                        files(regions).stream())
                .flatMap(Function.identity())
                .toList();
    }

    private Element root(int page) {
        return pages.get(page).element().orElseThrow();
    }

    private Set<String> sharedTexts() {
        Set<String> shared = texts(0);
        IntStream.range(1, pages.size()).forEach(page -> shared.retainAll(texts(page)));
        return shared;
    }

    private Set<String> texts(int page) {
        return root(page)
                .nodeStream(TextNode.class)
                .map(node -> node.text().strip())
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Whether the element is in a margin, a comment, or a link to another entry. */
    private boolean isApart(int page, Element element) {
        Element parent = element.parent();
        if (parent == null || element.nameIs("body") || ownContent.contains(element)) return element.nameIs("head");
        Boolean known = apart.get(element);
        if (known == null) {
            known = isApart(page, parent)
                    || element.nameIs("head")
                    || (margins.get(page).hold(element) && !margins.get(page).hold(parent))
                    || Words.namesOf(element)
                            .anyMatch(name -> Words.anyIn(name, ELSEWHERE) && !Words.anyIn(name, STATES));
            apart.put(element, known);
        }
        return known;
    }

    private Optional<ValueColumn> title(List<String> titles) {
        return IntStream.range(0, Math.min(2, pages.size()))
                .boxed()
                .flatMap(page -> MarkupColumns.holders(root(page))
                        .filter(holder -> holder.childrenSize() <= 4 && isTitle(holder.text(), titles.get(page)))
                        .limit(20)
                        .sorted(Comparator.comparing(holder -> -prominence(page, holder)))
                        .limit(4)
                        .flatMap(holder ->
                                MarkupColumns.columnOf(pages, page, holder, Selectors.of(holder, root(page))).stream()))
                .filter(column -> fits(column, titles))
                .findFirst()
                .or(() -> DataColumns.declared(pages).stream()
                        .filter(column ->
                                column.means(Meaning.TITLE) && column.texts().equals(titles))
                        .findFirst())
                .or(() -> Optional.of(pages.column("h1"))
                        .filter(heading -> titles.contains("") && heading.full() && !heading.constant()))
                .map(column -> column.meaning(Meaning.TITLE));
    }

    /** A title that is no heading may stand in a part that only some pages have, such as a shop's options. */
    private boolean isBetterThanListed(ValueColumn title, List<String> listed) {
        return !title.texts().equals(listed)
                || title.cells().get(0).filter(cell -> prominence(0, cell) >= 2).isPresent();
    }

    private static boolean fits(ValueColumn column, List<String> titles) {
        return IntStream.range(0, titles.size())
                .allMatch(page -> isTitle(column.texts().get(page), titles.get(page)));
    }

    /** A list may cut a title short, or add a count or a mark to it. */
    private static boolean isTitle(String shown, String listed) {
        String text = ValueColumn.plain(shown);
        String start = listed.replaceFirst("\\s*(…|\\.\\.+).{0,20}$", "");
        return !text.isEmpty()
                && !start.isEmpty()
                && text.length() <= LONGEST_VALUE
                && ((listed.contains(text) && text.length() * 2 >= listed.length())
                        || (start.length() < listed.length() && text.startsWith(start)));
    }

    private int prominence(int page, Element holder) {
        Optional<Element> heading = MarkupColumns.ancestry(holder)
                .limit(3)
                .filter(MarkupColumns::isHeading)
                .findFirst();
        return heading.map(found -> found.nameIs("h1") ? 4 : 3).orElse(0)
                + (MarkupColumns.meaningOf(holder, requireNonNull(holder.parent()))
                                .equals(Optional.of(Meaning.TITLE))
                        ? 2
                        : 0)
                - (isApart(page, holder) ? 3 : 0)
                - (holder.closest("a") != null ? 1 : 0);
    }

    /** The elements near the title and the text, without those two. */
    private Set<Element> region(int page, Optional<ValueColumn> title, Optional<ValueColumn> body) {
        List<Element> landmarks = Stream.of(title, body)
                .flatMap(Optional::stream)
                .flatMap(column -> column.cells().get(page).stream())
                .filter(cell -> !cell.nameIs("meta"))
                .toList();
        Element top = root(page);
        if (landmarks.size() == 2) {
            Set<Element> aboveTitle = MarkupColumns.ancestry(landmarks.get(0)).collect(Collectors.toSet());
            top = MarkupColumns.ancestry(landmarks.get(1))
                    .filter(aboveTitle::contains)
                    .findFirst()
                    .orElse(top);
            Element article = top.closest("article");
            top = article != null ? article : top;
        }
        Set<Element> region =
                top.stream().filter(element -> !isApart(page, element)).collect(Collectors.toCollection(HashSet::new));
        landmarks.stream()
                .filter(landmark ->
                        landmarks.stream().noneMatch(inner -> inner.parents().contains(landmark)))
                .forEach(landmark -> landmark.forEach(region::remove));
        return region;
    }

    private static boolean isTelling(Element holder) {
        String text = holder.text();
        return !holder.nameIs("img")
                && text.length() <= LONGEST_VALUE
                && (MarkupColumns.meaningOf(holder, holder.root())
                                .filter(meaning -> meaning.compareTo(Meaning.IMAGE) < 0)
                                .isPresent()
                        || Typing.DATE.matcher(text).find()
                        || Typing.PRICE.matcher(text).matches());
    }

    /** A text that every page has is a value only where a label or a link says so, as with a site's one author. */
    private static boolean isValue(ValueColumn column) {
        boolean named = !column.label().isEmpty();
        boolean linked =
                column.firstCell().filter(cell -> cell.closest("a") != null).isPresent();
        boolean mayRepeat = (named
                        && column.firstCell().filter(cell -> cell.is("td, dd")).isPresent())
                || ((named || linked) && column.means(Meaning.AUTHOR, Meaning.CATEGORY, Meaning.TAGS, Meaning.BRAND));
        return column.meanWidth() <= LONGEST_VALUE
                && (!column.constant() || mayRepeat)
                && (column.coverage() >= 0.5 || column.means(Meaning.TAGS, Meaning.FILES));
    }

    private Optional<ValueColumn> files(List<Set<Element>> regions) {
        return Stream.of("a[href*=download]", "a[href*=fileDown]", "a[download]")
                .map(pages::column)
                .filter(column -> column.coverage() > 0 && !column.constant())
                .filter(column -> IntStream.range(0, pages.size())
                        .allMatch(page -> column.cells()
                                .get(page)
                                .map(regions.get(page)::contains)
                                .orElse(true)))
                .findFirst()
                .map(column -> column.meaning(Meaning.FILES));
    }
}
