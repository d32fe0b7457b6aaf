package dev.amble.reveal.draft.list;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.Selector;
import dev.amble.reveal.draft.column.MarkupColumns;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.Selectors;
import dev.amble.reveal.draft.column.StableNames;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.records.ElementPart;
import dev.amble.reveal.records.ParsedBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds the lists of an HTML page. */
@Internal
public final class MarkupLists {
    private static final int MOST_LISTS = 6;
    private static final int MOST_TESTED = 300;

    /** A group that also has the pinned entries is better, though those may lack a date. */
    private static final double NEARLY_AS_GOOD = 0.8;

    private final ParsedBody body;
    private final Html page;
    private final EntryLinks links;

    private MarkupLists(ParsedBody body, Html page) {
        this.body = body;
        this.page = page;
        this.links = new EntryLinks(page);
    }

    /** The likeliest first. Those that show more of the {@code examples} come before all others. */
    public static List<FoundList> in(ParsedBody body, List<String> examples) {
        return body.html()
                .map(page -> new MarkupLists(body, page).find(examples))
                .orElse(List.of());
    }

    private List<FoundList> find(List<String> examples) {
        var margins = new Margins(page);
        IdentityHashMap<GroupScore, Long> shown = new IdentityHashMap<>();
        List<GroupScore> groups = ElementGroups.in(page.document().body()).stream()
                .flatMap(group -> GroupScore.of(group, links, margins).stream())
                .filter(group -> group.score() > 0)
                .sorted(Comparator.comparing((GroupScore group) ->
                                -shown.computeIfAbsent(group, same -> examplesIn(group, examples)))
                        .thenComparing(group -> -group.score()))
                .toList();
        List<FoundList> lists = new ArrayList<>();
        Set<Element> taken = new HashSet<>();
        Set<Element> aboveTaken = new HashSet<>();
        for (GroupScore best : groups) {
            if (lists.size() == MOST_LISTS) break;
            GroupScore group = withPinned(best, groups);
            if (group.entries().stream()
                    .anyMatch(entry -> aboveTaken.contains(entry)
                            || MarkupColumns.ancestry(entry).anyMatch(taken::contains))) {
                continue;
            }
            Set<Element> members = new HashSet<>(group.entries());
            group.entries().forEach(entry -> {
                taken.add(entry);
                if (GroupScore.mayHaveFollowers(entry)) taken.addAll(Scopes.followers(entry, members));
                MarkupColumns.ancestry(entry).forEach(aboveTaken::add);
            });
            LinkSpec link = group.linked() ? links.common(body, group.entries()).orElse(null) : null;
            FoundList.Standing standing = (group.convincing() || examplesIn(group, examples) > 0)
                    ? FoundList.Standing.CONVINCING
                    : group.aside() ? FoundList.Standing.ASIDE : FoundList.Standing.PLAIN;
            lists.add(new FoundList(
                    body,
                    FoundList.Form.MARKUP,
                    item(linked(group.entries(), link), link),
                    link,
                    best.score(),
                    standing));
        }
        return lists;
    }

    /** A sibling that lacks the entries' link, such as a footer, would be an invalid record every night. */
    private List<Element> linked(List<Element> entries, @Nullable LinkSpec link) {
        if (link == null || entries.size() > MOST_TESTED) return entries;
        List<Element> linked = entries.stream()
                .filter(entry -> body.link(link, new ElementPart(entry)).isPresent())
                .toList();
        return linked.isEmpty() ? entries : linked;
    }

    private static long examplesIn(GroupScore group, List<String> examples) {
        if (examples.isEmpty()) return 0;
        Set<Element> members = new HashSet<>(group.entries());
        String text = group.entries().stream()
                .flatMap(entry -> Stream.concat(
                        Stream.of(entry),
                        entry.is("tr, dt") ? Scopes.followers(entry, members).stream() : Stream.empty()))
                .map(Element::text)
                .collect(Collectors.joining(" "))
                .toLowerCase(Locale.ROOT);
        // The columns of a layout show every example, but they are no list.
        return group.entries().size() < 3 && !group.convincing()
                ? 0
                : examples.stream()
                        .filter(example ->
                                text.contains(ValueColumn.plain(example).toLowerCase(Locale.ROOT)))
                        .count();
    }

    private static GroupScore withPinned(GroupScore best, List<GroupScore> groups) {
        int size = best.entries().size();
        return groups.stream()
                .filter(other ->
                        other.entries().size() > size && other.entries().size() < 2 * size - 1)
                .filter(other -> other.linked() == best.linked() && other.score() >= NEARLY_AS_GOOD * best.score())
                .filter(other -> new HashSet<>(other.entries()).containsAll(best.entries()))
                .findFirst()
                .orElse(best);
    }

    /** The most lasting selector that finds these entries and nothing else, or else the one that comes closest. */
    private String item(List<Element> entries, @Nullable LinkSpec link) {
        Element first = entries.get(0);
        String tag = Selectors.tag(first);
        List<String> own = Stream.concat(
                        StableNames.classSelectors(first).stream()
                                .filter(name -> entries.stream().allMatch(entry -> entry.is(name)))
                                .limit(2)
                                .map(name -> tag + name),
                        Stream.of(tag))
                .toList();
        Set<String> plain = new LinkedHashSet<>(own.subList(0, own.size() - 1));
        Element parent = requireNonNull(first.parent());
        for (String anchor : Selectors.anchors(first, page.document())) {
            // A selector that any table would satisfy breaks as soon as the page has another.
            if (!anchor.equals("tbody")) {
                own.forEach(name -> plain.addAll(List.of(
                        anchor + " > " + name,
                        anchor + (parent.nameIs("tbody") ? " tbody > " : " ") + name,
                        anchor + " " + Selectors.tag(parent) + " > " + name)));
            }
        }
        plain.addAll(
                List.of(Selectors.tag(parent) + " > " + tag, Selectors.path(parent, page.document()) + " > " + tag));
        Selector linkAt = link == null ? null : link.select();
        Stream<String> tests = Stream.of(
                "",
                linkAt == null || linkAt.css().isEmpty() || linkAt.css().contains("label(")
                        ? ":has(a)"
                        : ":has(" + linkAt.css() + ")",
                ":has(> " + Selectors.tag(requireNonNullElse(first.firstElementChild(), first)) + ")",
                ":has(td)",
                ":has(> :nth-child(" + Math.max(1, first.childrenSize()) + "))");
        Set<Element> wanted = new HashSet<>(entries);
        String best = tag;
        long leastWrong = Long.MAX_VALUE;
        for (String selector :
                tests.flatMap(test -> plain.stream().map(name -> name + test)).toList()) {
            List<Element> found = page.document().select(selector);
            long right = found.stream().filter(wanted::contains).count();
            long wrong = found.size() - right + 2 * (wanted.size() - right);
            if (wrong == 0) return selector;
            if (wrong < leastWrong) best = selector;
            leastWrong = Math.min(leastWrong, wrong);
        }
        return best;
    }
}
