package dev.amble.reveal.draft.list;

import static java.util.Objects.requireNonNull;

import dev.amble.reveal.draft.column.StableNames;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** Finds the elements that repeat: siblings of one kind, and their cousins in other rows or sections of the same kind. */
final class ElementGroups {
    private static final Set<String> ROWS = Words.setOf("tr li article");
    private static final Set<String> NO_ENTRIES =
            Words.setOf("script style svg select noscript template br hr img input th");

    /** So many parents of one kind are themselves repeated, and no stranger is among them. */
    private static final int MOST_FAMILIES = 20;

    private final List<List<Element>> groups = new ArrayList<>();

    private ElementGroups() {}

    static List<List<Element>> in(Element body) {
        var finder = new ElementGroups();
        finder.below(List.of(body));
        return finder.groups;
    }

    private void below(List<Element> parents) {
        Map<String, List<Element>> byTag = new LinkedHashMap<>();
        for (Element parent : parents) {
            Budget.check();
            for (Element child = parent.firstElementChild(); child != null; child = child.nextElementSibling()) {
                if (!NO_ENTRIES.contains(child.normalName())) {
                    byTag.computeIfAbsent(child.normalName(), tag -> new ArrayList<>())
                            .add(child);
                }
            }
        }
        byTag.forEach((tag, all) -> {
            List<List<Element>> kinds = kinds(all);
            boolean siblings = all.size() > parents.size();
            // An only child repeats because its parent does, which is then the better entry.
            if (siblings) {
                kinds.stream()
                        .map(ElementGroups::withoutStrangers)
                        .filter(kind -> kind.size() > 1)
                        .forEach(groups::add);
            }
            if (siblings && kinds.size() > 1) groups.add(upToLastRepeated(all, kinds));
            if (ROWS.contains(tag)) below(all);
            else kinds.forEach(this::below);
        });
    }

    /** An odd sibling before the entries may be a pinned one. After them it is a pager or a footer. */
    private static List<Element> upToLastRepeated(List<Element> all, List<List<Element>> kinds) {
        int last = kinds.stream()
                .filter(kind -> kind.size() > 1)
                .mapToInt(kind -> all.indexOf(kind.get(kind.size() - 1)))
                .max()
                .orElse(all.size() - 1);
        return all.subList(0, last + 1);
    }

    /** Cousins belong together only if they are built alike, since a menu and the list may both be a bare {@code ul}. */
    private static List<Element> withoutStrangers(List<Element> kind) {
        Map<Element, List<Element>> families = new LinkedHashMap<>();
        kind.forEach(element -> families.computeIfAbsent(requireNonNull(element.parent()), parent -> new ArrayList<>())
                .add(element));
        if (families.size() == 1 || families.size() > MOST_FAMILIES) return kind;
        Set<String> usual = tags(Collections.max(families.values(), Comparator.comparing(List::size)));
        return families.values().stream()
                .filter(family -> {
                    Set<String> own = tags(family);
                    return own.stream().filter(usual::contains).count() * 2 > Math.max(own.size(), usual.size());
                })
                .flatMap(List::stream)
                .toList();
    }

    private static Set<String> tags(List<Element> family) {
        return family.stream()
                .limit(3)
                .flatMap(element -> element.stream().limit(12))
                .map(Element::normalName)
                .collect(Collectors.toSet());
    }

    /** Each element goes with its commonest stable class, and a row also with its number of cells. */
    private static List<List<Element>> kinds(List<Element> elements) {
        if (elements.size() == 1) return List.of(elements);
        Map<String, List<String>> classes = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (Element element : elements) {
            classes.computeIfAbsent(element.className(), name -> StableNames.classes(element))
                    .forEach(name -> counts.merge(name, 1, Integer::sum));
        }
        Map<String, List<Element>> kinds = new LinkedHashMap<>();
        for (Element element : elements) {
            String name = classes.getOrDefault(element.className(), List.of()).stream()
                    .max(Comparator.comparing(each -> counts.getOrDefault(each, 0)))
                    .orElseGet(() -> StableNames.isStable(element.id()) ? element.id() : "");
            kinds.computeIfAbsent(
                            element.nameIs("tr") ? name + element.childrenSize() : name, kind -> new ArrayList<>())
                    .add(element);
        }
        return List.copyOf(kinds.values());
    }
}
