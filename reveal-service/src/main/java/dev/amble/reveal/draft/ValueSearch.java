package dev.amble.reveal.draft;

import dev.amble.common.job.FieldSpec;
import dev.amble.reveal.draft.column.DataColumns;
import dev.amble.reveal.draft.column.PageLabels;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.Selectors;
import dev.amble.reveal.draft.column.Typing;
import dev.amble.reveal.draft.column.ValueColumn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Looks for the selector under which a field has, in today's entries or pages, the values that were stored for them. */
final class ValueSearch {
    private static final int MOST_PLACES = 12;

    private final Scopes scopes;
    private final BiPredicate<FieldSpec, Integer> agrees;
    private final List<Integer> known;

    /**
     * @param known the indexes of the scopes that have a stored value
     * @param agrees says whether a field gives the stored value in such a scope
     */
    ValueSearch(Scopes scopes, List<Integer> known, BiPredicate<FieldSpec, Integer> agrees) {
        this.scopes = scopes;
        this.known = known;
        this.agrees = agrees;
    }

    long agreeing(FieldSpec field) {
        return known.stream().filter(at -> agrees.test(field, at)).count();
    }

    /** Two records must agree, and three in four, since a few may have been edited. */
    boolean confirms(FieldSpec field) {
        long agreeing = agreeing(field);
        return agreeing >= 2 && agreeing * 4 >= known.size() * 3L;
    }

    /**
     * The most lasting of the selectors that agree most often.
     *
     * @param mayHold a quick test of whether an element's text could give the stored value of a scope
     */
    Optional<FieldSpec> find(FieldSpec old, BiPredicate<Element, Integer> mayHold) {
        List<String> selectors = known.stream()
                .limit(2)
                .flatMap(at -> selectors(old, at, mayHold))
                .distinct()
                .toList();
        FieldSpec best = null;
        long most = 0;
        // A selector that needs no regex is closer to the value.
        for (boolean cut : List.of(false, true)) {
            for (String selector : selectors) {
                for (FieldSpec field : readings(old, selector, cut)) {
                    long agreeing = agreeing(field);
                    if (agreeing == known.size()) return Optional.of(field).filter(this::confirms);
                    if (agreeing > most) best = field;
                    most = Math.max(most, agreeing);
                }
            }
        }
        return Optional.ofNullable(best).filter(this::confirms);
    }

    private List<FieldSpec> readings(FieldSpec old, String selector, boolean cut) {
        var own = new Typing.ValueReading(old.type(), old.regex(), old.dateFormat());
        List<String> texts = scopes.column(selector).values();
        return Stream.concat(Typing.readings(old.type(), texts, scopes), Stream.of(own))
                .filter(reading -> (reading.regex() != null) == cut && (!cut || !texts.isEmpty()))
                .distinct()
                .map(reading -> reading.of(old.name(), selector, old.many()))
                .toList();
    }

    private Stream<String> selectors(FieldSpec old, int at, BiPredicate<Element, Integer> mayHold) {
        Optional<Element> scope = scopes.get(at).element();
        if (scope.isEmpty()) return DataColumns.ofJson(scopes).stream().map(ValueColumn::selector);
        List<Scopes.Root> roots = scopes.roots(scope.get());
        Stream<String> labels = roots.stream()
                .flatMap(root -> PageLabels.in(root.element(), any -> true).stream()
                        .map(label -> root.selector(PageLabels.selector(label)))
                        .flatMap(label -> old.many() ? Stream.of(label + " a", label) : Stream.of(label)));
        Stream<String> places = roots.stream()
                .flatMap(root -> places(root.element(), at, mayHold).stream()
                        .flatMap(place -> Selectors.of(place, root.element()).stream())
                        .map(root::selector)
                        .flatMap(selector -> Stream.concat(
                                Stream.of(selector),
                                old.select().attribute().stream().map(name -> selector + "@" + name))));
        Stream<String> declared =
                scope.get().parent() == null ? DataColumns.declaredSelectors().stream() : Stream.empty();
        return Stream.of(labels, places, declared).flatMap(Function.identity());
    }

    /** Named elements and headings first; of a value's wrappers, the innermost. */
    private static List<Element> places(Element root, int at, BiPredicate<Element, Integer> mayHold) {
        List<Element> places = new ArrayList<>(root.stream()
                .filter(element -> !element.is("head, head *, html, script, style") && mayHold.test(element, at))
                .limit(20L * MOST_PLACES)
                .toList());
        Set<Element> wrappers =
                places.stream().map(Element::parent).filter(Objects::nonNull).collect(Collectors.toSet());
        places.sort(Comparator.comparing((Element place) -> place.closest("nav, aside") != null)
                .thenComparing(place -> Selectors.own(place).isEmpty())
                .thenComparing(wrappers::contains));
        return places.stream().limit(MOST_PLACES).toList();
    }
}
