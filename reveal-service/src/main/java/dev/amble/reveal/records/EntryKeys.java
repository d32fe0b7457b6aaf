package dev.amble.reveal.records;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Escapes;
import dev.amble.common.url.LinkKey;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Clicks;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what identifies the entries of one page by their links, whichever page of the list they are on. */
final class EntryKeys {
    /** The fields that say which board a form belongs to. Its other fields may be tokens and totals, which change. */
    private static final Pattern NAMES_BOARD =
            Pattern.compile("(?i)(bbs|board|bo|tb)_?(id|no|cd|code|seq|idx|name|table)?");

    /** These lead to a place in a post, which may be another one tomorrow. */
    private static final Pattern PLACE = Pattern.compile(
            "(?i)(comments?|more|respond|top|content|main|unread|new|last|latest|reply|post|msg|[cp])[-_]?\\w{0,3}?\\d*");

    private final Set<String> paging = new TreeSet<>();
    private final Map<String, Set<String>> fragments = new HashMap<>();
    private final boolean fragmentsDiffer;

    /** @param links those of all the page's entries */
    EntryKeys(ListSpec list, Request asked, @Nullable Request next, List<LinkRequests.Link> links) {
        Map<String, String> own = LinkKey.parameters(asked.linkKey());
        if (list.pageParam() != null) paging.add(list.pageParam().name());
        if (next != null) paging.addAll(changed(own, LinkKey.parameters(next.linkKey())));
        WebUrl before = asked.referer();
        if (before != null
                && asked.payload() == null
                && asked.tier() == Tier.CRAWL
                && before.path().equals(asked.url().path())) {
            paging.addAll(changed(LinkKey.parameters(LinkKey.of(before, null)), own));
        }
        List<Map<String, String>> parameters = links.stream()
                .map(link -> LinkKey.parameters(link.request().linkKey()))
                .toList();
        parameters.forEach(link -> link.forEach((name, value) -> {
            boolean thisPage = own.containsKey(name) ? value.equals(own.get(name)) : value.matches("[01]?");
            if (thisPage && Clicks.countsPages(name)) paging.add(name);
        }));
        paging.removeIf(name -> identifiesEntries(name, own, parameters));
        links.forEach(link ->
                fragments.computeIfAbsent(unpaged(link), key -> new HashSet<>()).add(link.fragment()));
        fragmentsDiffer =
                links.stream().map(LinkRequests.Link::fragment).distinct().count() > 1;
    }

    /** The parameters that say which page of the list a link was found on. */
    List<String> paging() {
        return List.copyOf(paging);
    }

    String of(LinkRequests.Link link) {
        String key = unpaged(link);
        String fragment = link.fragment();
        boolean tells = fragments.getOrDefault(key, Set.of()).size() > 1
                || fragment.startsWith("/")
                || fragment.startsWith("!")
                || (fragmentsDiffer && !PLACE.matcher(fragment).matches());
        return tells && !fragment.isEmpty() ? key + "#" + fragment : key;
    }

    private String unpaged(LinkRequests.Link link) {
        Set<String> chosen = link.chosen();
        // A postback names a row by its place, so only the page's whole state tells two of them apart.
        if (chosen.contains("__EVENTTARGET")) {
            return Digests.key(link.request().linkKey()).toString();
        }
        Set<String> inAction = link.request().payload() == null
                ? Set.of()
                : LinkKey.parameters(LinkKey.of(link.request().url(), null)).keySet();
        boolean byForm = !chosen.isEmpty() || (link.clicked() && link.request().payload() != null);
        return LinkKey.without(
                link.request().linkKey(),
                name -> (byForm && !isChosen(name, chosen) && !inAction.contains(name))
                        ? !NAMES_BOARD.matcher(name).matches()
                        : paging.contains(name));
    }

    private static boolean isChosen(String escaped, Set<String> chosen) {
        return chosen.contains(Escapes.decoded(escaped));
    }

    /** As WordPress's {@code p} does, which on other sites counts pages. */
    private static boolean identifiesEntries(String name, Map<String, String> own, List<Map<String, String>> links) {
        Set<String> values = links.stream()
                .map(link -> link.get(name))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        if (values.size() != 1) return values.size() > 1;
        String value = values.iterator().next();
        return links.size() == 1
                && !value.equals(own.get(name))
                && !(value.matches("[01]?") && links.get(0).size() > 1);
    }

    private static List<String> changed(Map<String, String> before, Map<String, String> after) {
        return after.keySet().stream()
                .filter(name -> before.containsKey(name)
                        ? !Objects.equals(after.get(name), before.get(name))
                        : !requireNonNullElse(after.get(name), "").matches("[01]?") && isCounter(name, before, after))
                .toList();
    }

    /** A next link may also spell out what the first page left to defaults, such as the board's id. */
    private static boolean isCounter(String name, Map<String, String> before, Map<String, String> after) {
        List<String> added = after.keySet().stream()
                .filter(other -> !before.containsKey(other))
                .filter(other -> requireNonNullElse(after.get(other), "").matches("\\d+"))
                .toList();
        return Clicks.countsPages(name) || added.equals(List.of(name));
    }
}
