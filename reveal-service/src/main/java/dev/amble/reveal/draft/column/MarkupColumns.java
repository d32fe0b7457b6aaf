package dev.amble.reveal.draft.column;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.select.NodeFilter;

/** Finds the columns of entries or pages that are markup: first by their labels, and then element by element. */
@Internal
public final class MarkupColumns {
    private static final int MOST_TRIES = 80;
    private static final Set<String> UNSEEN =
            Words.setOf("script style noscript template select option button textarea svg label del s strike");

    private final Scopes scopes;
    private final BiPredicate<Integer, Element> wanted;
    private final Set<Element> covered = new HashSet<>();
    private final Map<Element, String> labelled = new HashMap<>();
    private final List<ValueColumn> columns = new ArrayList<>();

    /** @param wanted says, by the scope's index, which elements may hold a value */
    private MarkupColumns(Scopes scopes, BiPredicate<Integer, Element> wanted) {
        this.scopes = scopes;
        this.wanted = wanted;
    }

    public static List<ValueColumn> of(
            Scopes scopes, BiPredicate<Integer, Element> wanted, Predicate<Element> worthTrying) {
        var finder = new MarkupColumns(scopes, wanted);
        finder.addLabelled();
        finder.addUnlabelled(worthTrying);
        return finder.columns;
    }

    /** The most lasting selector that finds this element first, and its like in the most other scopes. */
    public static Optional<ValueColumn> columnOf(Scopes scopes, int index, Element element, List<String> selectors) {
        return best(scopes, index, element, selectors, any -> true);
    }

    private static Optional<ValueColumn> best(
            Scopes scopes, int index, Element element, List<String> selectors, Predicate<ValueColumn> allowed) {
        ValueColumn best = null;
        for (String selector : selectors) {
            Budget.check();
            if (!ValueColumn.of(selector, new Scopes(List.of(scopes.get(index))))
                    .cells()
                    .get(0)
                    .equals(Optional.of(element))) {
                continue;
            }
            ValueColumn column = scopes.column(selector);
            long unlike = column.cells().stream()
                    .flatMap(Optional::stream)
                    .filter(cell -> !alike(cell, element))
                    .count();
            boolean struck =
                    column.cells().stream().flatMap(Optional::stream).anyMatch(cell -> cell.closest("del") != null);
            if (struck || !allowed.test(column) || unlike * 8 > column.values().size()) continue;
            // A pinned entry may be marked up otherwise, but a selector that finds much more has left its column.
            if (best == null || column.coverage() > best.coverage()) best = column;
            if (best.full() || (best.coverage() < 0.5 && !Selectors.own(element).isEmpty())) break;
        }
        return Optional.ofNullable(best);
    }

    private static boolean alike(Element one, Element other) {
        List<String> classes = StableNames.classes(one);
        List<String> others = StableNames.classes(other);
        return one.nameIs(other.normalName())
                && (classes.equals(others) || !Collections.disjoint(classes, others))
                && requireNonNull(one.parent() == null ? one : one.parent()).isBlock()
                        == requireNonNull(other.parent() == null ? other : other.parent())
                                .isBlock();
    }

    private void addLabelled() {
        Map<String, Integer> labels = new LinkedHashMap<>();
        int looked = Math.min(scopes.size(), 12);
        for (int at = 0; at < looked; at++) {
            int index = at;
            for (Scopes.Root root : roots(at)) {
                PageLabels.in(root.element(), element -> wanted.test(index, element))
                        .forEach(label -> labels.merge(root.prefix() + "\n" + label, 1, Integer::sum));
            }
        }
        labels.forEach((place, count) -> {
            String[] parts = place.split("\n", 2);
            if (count * 2 > looked || Meaning.ofLabel(parts[1]).isPresent()) addLabel(parts[0], parts[1]);
        });
    }

    private void addLabel(String prefix, String label) {
        String selector = (prefix + " " + PageLabels.selector(label)).strip();
        ValueColumn column = scopes.column(selector).named(label, Meaning.ofLabel(label));
        List<Element> cells = column.cells().stream().flatMap(Optional::stream).toList();
        if (cells.isEmpty() || cells.stream().anyMatch(covered::contains) || !allWanted(column)) return;
        boolean several = column.means(Meaning.TAGS, Meaning.FILES);
        boolean compound = cells.stream()
                .anyMatch(cell ->
                        cell.selectFirst("a, time") != null && (holders(cell).count() > 1 || !cell.is("a, time")));
        if (several && cells.stream().anyMatch(cell -> !cell.nameIs("a") && cell.selectFirst("a") != null)) {
            add(scopes.column(selector + " a").named(label, column.meaning()));
            cells.forEach(cell -> cell.forEach(covered::add));
        } else if (compound && !column.means(Meaning.BODY)) {
            cells.forEach(cell -> labelled.put(cell, selector + "\n" + label));
        } else {
            add(column);
        }
    }

    private boolean allWanted(ValueColumn column) {
        return IntStream.range(0, scopes.size())
                .allMatch(index -> column.cells()
                        .get(index)
                        .filter(cell -> cell.parent() != null && !wanted.test(index, cell))
                        .isEmpty());
    }

    private void addUnlabelled(Predicate<Element> worthTrying) {
        int tries = 0;
        for (int index = 0; index < scopes.size(); index++) {
            for (Scopes.Root root : roots(index)) {
                for (Element holder : holders(root.element()).toList()) {
                    if (covered.contains(holder) || !wanted.test(index, holder)) continue;
                    Optional<Element> cell = ancestry(holder)
                            .limit(6)
                            .filter(labelled::containsKey)
                            .findFirst();
                    if (cell.isEmpty() && !worthTrying.test(holder)) continue;
                    if (tries++ == MOST_TRIES) return;
                    addHolder(index, root, holder, cell);
                }
            }
        }
    }

    private void addHolder(int index, Scopes.Root root, Element holder, Optional<Element> cell) {
        Optional<String[]> label = cell.map(labelled::get).map(both -> both.split("\n", 2));
        Stream<String> byLabel = cell.stream()
                .flatMap(found -> Selectors.of(holder, found).stream()
                        .map(within -> new Scopes.Root(label.orElseThrow()[0], found).selector(within)));
        List<String> selectors = Stream.concat(
                        byLabel, Selectors.of(holder, root.element()).stream().map(root::selector))
                .toList();
        // In a row that lacks the value, a loose selector finds that of another column.
        Predicate<ValueColumn> ownCells = column -> column.cells().stream()
                .flatMap(Optional::stream)
                .noneMatch(found -> covered.contains(found) && !alike(found, holder));
        best(scopes, index, holder, selectors, ownCells).ifPresent(column -> {
            String name = label.map(both -> both[1]).orElse("");
            Optional<Meaning> own = meaningOf(holder, cell.orElse(root.element()));
            Optional<Meaning> byName = Meaning.ofLabel(name);
            boolean labelWins = !name.isEmpty()
                    && (own.isEmpty() || byName.filter(Meaning.TITLE::equals).isEmpty());
            columns.add(labelWins ? column.named(name, byName) : column.named("", own));
            column.cells().forEach(found -> found.ifPresent(covered::add));
        });
    }

    private void add(ValueColumn column) {
        columns.add(column);
        column.cells().forEach(cell -> cell.ifPresent(found -> found.forEach(covered::add)));
    }

    private List<Scopes.Root> roots(int index) {
        return scopes.get(index).element().map(scopes::roots).orElse(List.of());
    }

    /** The elements that show a value of their own. A heading or a price is one value, whatever it is made of. */
    public static Stream<Element> holders(Element root) {
        List<Element> holders = new ArrayList<>();
        root.filter((node, depth) -> {
            Budget.check();
            if (!(node instanceof Element element)) return NodeFilter.FilterResult.CONTINUE;
            if (UNSEEN.contains(element.normalName()) || element.nameIs("head")) {
                return NodeFilter.FilterResult.SKIP_ENTIRELY;
            }
            boolean own = element.textNodes().stream()
                    .anyMatch(text -> text.text().codePoints().anyMatch(Character::isLetterOrDigit));
            boolean wraps = (element.nameIs("a") || isHeading(element))
                    && element.childrenSize() == 1
                    && element.child(0).is("b, strong, em, font");
            if (own || wraps || element.nameIs("time") || element.nameIs("img") || isSplitPrice(element)) {
                holders.add(element);
            }
            return wraps && !own ? NodeFilter.FilterResult.SKIP_CHILDREN : NodeFilter.FilterResult.CONTINUE;
        });
        return holders.stream();
    }

    private static boolean isSplitPrice(Element element) {
        return element.childrenSize() == 2
                && element.child(0).childrenSize() + element.child(1).childrenSize() == 0
                && Typing.PRICE.matcher(element.text()).matches();
    }

    public static boolean isHeading(Element element) {
        String name = element.normalName();
        return name.length() == 2 && name.charAt(0) == 'h' && Character.isDigit(name.charAt(1));
    }

    /** What the element's own names say, or else those of the elements that wrap it closely. */
    public static Optional<Meaning> meaningOf(Element holder, Element root) {
        if (holder.nameIs("img")) return Optional.of(Meaning.IMAGE);
        return ancestry(holder)
                .limit(4)
                .takeWhile(up -> up.equals(holder) || (!up.equals(root) && up.childrenSize() <= 8))
                .flatMap(up -> names(up)
                        .flatMap(name -> Meaning.ofName(name).stream())
                        .filter(meaning -> meaning != Meaning.IMAGE && (meaning != Meaning.BODY || up.equals(holder)))
                        .min(Comparator.<Meaning, Boolean>comparing(Meaning.UPDATED::equals)
                                .thenComparing(Comparator.naturalOrder()))
                        .or(() -> Optional.of(Meaning.TITLE).filter(title -> isHeading(up)))
                        .stream())
                .findFirst()
                .or(() -> Optional.of(Meaning.DATE).filter(date -> holder.nameIs("time")));
    }

    private static Stream<String> names(Element element) {
        Stream<String> declared = Stream.of(element.attr("itemprop"), element.attr("rel"), element.attr("data-testid"));
        return Stream.concat(
                        declared,
                        Words.namesOf(element).filter(name -> StableNames.isStable(name) || name.contains("__")))
                .filter(name -> !name.isEmpty());
    }

    public static Stream<Element> ancestry(Element element) {
        return Stream.iterate(element, Objects::nonNull, Element::parent);
    }
}
