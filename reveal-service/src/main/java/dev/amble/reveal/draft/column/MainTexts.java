package dev.amble.reveal.draft.column;

import static java.util.Objects.requireNonNull;

import dev.amble.reveal.html.Words;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Finds the element that holds an entry's text on each of its pages. */
final class MainTexts {
    private static final double MOST_OF_IT = 0.8;
    private static final int SHORTEST = 15;
    private static final Set<String> PARTS_OF_A_TEXT =
            Words.setOf("p span b strong em i u font li ul ol blockquote h2 h3 h4 h5 h6 code figure figcaption");

    private final Scopes pages;
    private final Optional<ValueColumn> title;

    /** How much text that is its page's own, and no link, each element holds. */
    private final Map<Element, Integer> weights = new HashMap<>();

    private final List<Optional<Element>> cores = new ArrayList<>();

    MainTexts(Scopes pages, Set<String> template, BiPredicate<Integer, Element> isApart, Optional<ValueColumn> title) {
        this.pages = pages;
        this.title = title;
        for (int page = 0; page < pages.size(); page++) {
            Map<Element, Integer> blocks = new LinkedHashMap<>();
            Optional<Element> heading = titleOn(page);
            for (TextNode node : pages.get(page)
                    .element()
                    .orElseThrow()
                    .nodeStream(TextNode.class)
                    .toList()) {
                Budget.check();
                String text = node.text().strip();
                Element parent = (Element) requireNonNull(node.parent());
                if (text.isEmpty()
                        || template.contains(text)
                        || isApart.test(page, parent)
                        || isLinkOrTitle(parent, heading)) {
                    continue;
                }
                int weight = isMere(text) ? 1 : ValueColumn.width(text);
                MarkupColumns.ancestry(parent).forEach(up -> weights.merge(up, weight, Integer::sum));
                blocks.merge(container(parent, heading), weight, Integer::sum);
            }
            Optional<Element> longest =
                    heaviest(blocks, any -> true).filter(block -> blocks.getOrDefault(block, 0) >= SHORTEST);
            cores.add(longest.flatMap(MainTexts::openingPost)
                    .flatMap(post -> heaviest(
                            blocks,
                            block -> block.parents().contains(post)
                                    && block.className().equals(longest.get().className())))
                    .or(() -> longest));
        }
    }

    private static Optional<Element> heaviest(Map<Element, Integer> blocks, Predicate<Element> among) {
        return blocks.entrySet().stream()
                .filter(block -> among.test(block.getKey()))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** In a forum's thread the longest text may be a reply: one of several dated posts, of which the first is wanted. */
    private static Optional<Element> openingPost(Element text) {
        return text.parents().stream()
                .limit(6)
                .flatMap(post -> post.previousElementSiblings().stream()
                        .filter(other -> other.nameIs(post.normalName())
                                && !Collections.disjoint(StableNames.classes(other), StableNames.classes(post)))
                        .reduce((later, earlier) -> earlier)
                        .filter(first -> isDated(first) && isDated(post))
                        .stream())
                .findFirst();
    }

    private static boolean isDated(Element post) {
        return post.stream()
                .anyMatch(part -> part.nameIs("time")
                        || Typing.DATE.matcher(part.ownText()).find());
    }

    /** Of the containers round the longest text, the innermost one that has most of the text on every page. */
    Optional<ValueColumn> column() {
        List<ValueColumn> candidates = new ArrayList<>();
        for (int page = 0; page < pages.size(); page++) {
            Element root = pages.get(page).element().orElseThrow();
            for (Element container : containers(page)) {
                MarkupColumns.columnOf(pages, page, container, Selectors.of(container, root))
                        .ifPresent(candidates::add);
            }
        }
        return candidates.stream()
                .distinct()
                .max(Comparator.comparingLong(this::pagesHeld).thenComparing(MainTexts::isNamed))
                .filter(column -> pagesHeld(column) * 2 >= pages.size())
                .map(column -> column.meaning(Meaning.BODY));
    }

    private static boolean isNamed(ValueColumn column) {
        return column.firstCell().filter(cell -> !Selectors.own(cell).isEmpty()).isPresent();
    }

    private long pagesHeld(ValueColumn column) {
        return IntStream.range(0, pages.size())
                .filter(page -> column.cells()
                        .get(page)
                        .filter(containers(page)::contains)
                        .isPresent())
                .count();
    }

    /** Innermost first. An element that is named as the text is not left for its surroundings. */
    private List<Element> containers(int page) {
        Set<Element> aboveTitle =
                titleOn(page).stream().flatMap(MarkupColumns::ancestry).collect(Collectors.toSet());
        List<Element> chain = new ArrayList<>();
        for (Element up : cores.get(page).stream()
                .flatMap(MarkupColumns::ancestry)
                .limit(6)
                .toList()) {
            if (!chain.isEmpty() && (aboveTitle.contains(up) || up.nameIs("body"))) break;
            chain.add(up);
        }
        Optional<Element> named =
                chain.stream().filter(MainTexts::isNamedAsText).findFirst();
        int whole = named.or(() -> chain.stream().limit(3).reduce((inner, outer) -> outer))
                .map(this::weight)
                .orElse(0);
        return chain.stream()
                .filter(container -> weight(container) >= MOST_OF_IT * whole)
                .toList();
    }

    private static boolean isNamedAsText(Element element) {
        return Stream.concat(Words.namesOf(element), Stream.of(element.attr("itemprop")))
                .flatMap(name -> Meaning.ofName(name).stream())
                .anyMatch(meaning -> meaning == Meaning.BODY || meaning == Meaning.SUMMARY);
    }

    private int weight(Element element) {
        return weights.getOrDefault(element, 0);
    }

    private Optional<Element> titleOn(int page) {
        return title.flatMap(column -> column.cells().get(page));
    }

    private static boolean isLinkOrTitle(Element parent, Optional<Element> heading) {
        return MarkupColumns.ancestry(parent)
                .limit(4)
                .anyMatch(up -> up.nameIs("a")
                        || up.nameIs("option")
                        || heading.filter(up::equals).isPresent());
    }

    /** A date or a price differs from page to page, but is no prose. */
    private static boolean isMere(String text) {
        return text.length() <= 40
                && (Typing.DATE.matcher(text).find()
                        || Typing.PRICE.matcher(text).find());
    }

    /** Paragraphs count towards the element that holds them, unless one stands alone beside the title. */
    private static Element container(Element parent, Optional<Element> heading) {
        Element at = parent;
        while (PARTS_OF_A_TEXT.contains(at.normalName()) && at.parent() != null) {
            Element up = at.parent();
            boolean besideTitle =
                    heading.filter(found -> found.parents().contains(up)).isPresent();
            if (besideTitle
                    && (!at.nameIs("p")
                            || !StableNames.classes(at).isEmpty()
                            || up.select("> p").size() == 1)) {
                break;
            }
            at = up;
        }
        return at;
    }
}
