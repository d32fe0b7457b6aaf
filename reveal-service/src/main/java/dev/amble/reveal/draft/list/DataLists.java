package dev.amble.reveal.draft.list;

import dev.amble.common.Internal;
import dev.amble.common.job.LinkSpec;
import dev.amble.reveal.draft.column.DataColumns;
import dev.amble.reveal.draft.column.Meaning;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.Typing;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.records.JsonPart;
import dev.amble.reveal.records.ParsedBody;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds the lists in a feed, in JSON, and in the JSON that a page's scripts hold. */
@Internal
public final class DataLists {
    private static final int DEEPEST = 10;
    private static final int MOST_ARRAYS = 40;
    private static final Pattern NAMES_LINK = Pattern.compile("(?i)(.* )?(url|link|href|permalink|path)");
    private static final Pattern ASSIGNED = Pattern.compile("([A-Za-z_]\\w{3,})['\"\\]]*+\\s*+=\\s*+[{\\[]");

    private DataLists() {}

    /** The likeliest first. */
    public static List<FoundList> in(ParsedBody body) {
        Set<String> arrays = new LinkedHashSet<>();
        Optional<Html> page = body.html();
        if (body.root() instanceof JsonPart data) {
            addArrays(data.value(), "$", 0, arrays::add);
        } else if (page.isEmpty()) {
            return feed(body).stream().toList();
        } else {
            for (Element script : page.get().scripts()) {
                selectorOf(script)
                        .ifPresent(holder -> JsonPart.within(script.data())
                                .forEach(data ->
                                        addArrays(data.value(), "$", 0, path -> arrays.add(holder + " " + path))));
            }
        }
        return arrays.stream()
                .limit(MOST_ARRAYS)
                .flatMap(item -> json(body, item).stream())
                .sorted(Comparator.comparing(list -> -list.score()))
                .toList();
    }

    private static Optional<FoundList> feed(ParsedBody body) {
        return Stream.of("item", "entry")
                .filter(item -> !body.select(item + " > title").isEmpty())
                .findFirst()
                .map(item -> new FoundList(
                        body,
                        FoundList.Form.FEED,
                        item,
                        FoundList.linkBy(item.equals("item") ? "> link" : "link[rel=alternate], link:not([rel])@href"),
                        1,
                        FoundList.Standing.CONVINCING));
    }

    private static Optional<String> selectorOf(Element script) {
        if (script.id().matches("[A-Za-z_][\\w-]*")) return Optional.of("script#" + script.id());
        if (script.attr("type").contains("json")) return Optional.of("script[type*=json]");
        Matcher variable = ASSIGNED.matcher(script.data());
        return variable.find() ? Optional.of("script:containsData(" + variable.group(1) + ")") : Optional.empty();
    }

    private static void addArrays(@Nullable Object value, String path, int depth, Consumer<String> found) {
        Budget.check();
        if (depth > DEEPEST) return;
        if (value instanceof Map<?, ?> object) {
            object.forEach((key, member) -> DataColumns.step(path, key.toString())
                    .ifPresent(below -> addArrays(member, below, depth + 1, found)));
        } else if (value instanceof List<?> array && !array.isEmpty() && array.get(0) instanceof Map) {
            if (array.size() > 1) found.accept(path + "[*]");
            // A short array is often a wrapper, such as the results of a page's queries.
            for (int at = 0; at < array.size() && array.size() <= 3; at++) {
                addArrays(array.get(at), path + "[" + at + "]", depth + 1, found);
            }
        }
    }

    private static Optional<FoundList> json(ParsedBody body, String item) {
        var list = new FoundList(body, FoundList.Form.JSON, item, null, 0, FoundList.Standing.PLAIN);
        Scopes entries = list.scopes(List.of(body));
        List<ValueColumn> columns = entries.size() == 0
                ? List.of()
                : DataColumns.ofJson(entries).stream()
                        .filter(column -> !column.constant())
                        .toList();
        if (columns.size() < 2) return Optional.empty();
        double title = columns.stream()
                .filter(DataLists::isWords)
                .mapToDouble(ValueColumn::meanWidth)
                .max()
                .orElse(0);
        boolean dated = columns.stream().anyMatch(Typing::mayBeDate);
        boolean priced = columns.stream().anyMatch(column -> column.means(Meaning.PRICE));
        double shown =
                Math.min(2, title / 20) + (dated ? 2.5 : 0) + (priced ? 2.5 : 0) + 0.35 * Math.min(6, columns.size());
        LinkSpec link = columns.stream()
                .filter(column -> column.full()
                        && column.variety() == 1
                        && NAMES_LINK.matcher(column.label()).matches())
                .filter(column -> Meaning.ofName(column.label()).isEmpty()
                        && column.values().stream().allMatch(text -> text.matches("(https?:)?/\\S+")))
                .map(column -> FoundList.linkBy(column.selector()))
                .findFirst()
                .orElse(null);
        boolean convincing = dated || priced || title >= 18 || columns.size() >= 4;
        return Optional.of(new FoundList(
                body,
                FoundList.Form.JSON,
                item,
                link,
                Math.log(1.0 + Math.min(20, entries.size())) * shown,
                convincing ? FoundList.Standing.CONVINCING : FoundList.Standing.PLAIN));
    }

    private static boolean isWords(ValueColumn column) {
        return column.means(Meaning.TITLE) || column.values().stream().anyMatch(text -> text.contains(" "));
    }

    /** Whether the data has the entries that the markup shows, by a text of each. */
    public static boolean holds(FoundList data, FoundList shown) {
        List<String> texts =
                shown.entries().stream().limit(20).map(FoundList::textOf).toList();
        return data.columns(data.scopes(List.of(data.page()))).stream()
                .filter(column -> column.variety() > 0.8 && column.meanWidth() >= 4)
                .anyMatch(column -> texts.stream()
                                .filter(text -> column.values().stream().anyMatch(text::contains))
                                .count()
                        >= 0.8 * texts.size());
    }

    /** Learns from the links that the markup shows how an entry's address is made from its id. */
    public static FoundList linkedLike(FoundList data, FoundList shown) {
        LinkSpec link = shown.link();
        if (data.link() != null || link == null) return data;
        List<String> urls = shown.entries().stream()
                .limit(20)
                .flatMap(entry -> shown.page().link(link, entry).stream())
                .filter(request -> request.payload() == null)
                .map(request -> request.url().toString())
                .toList();
        for (ValueColumn id : data.columns(data.scopes(List.of(data.page())))) {
            if (urls.size() < 2 || !id.full() || id.variety() < 1) continue;
            for (String value : id.values()) {
                int at = urls.get(0).lastIndexOf(value);
                if (at < 0) continue;
                String before = urls.get(0).substring(0, at);
                String after = urls.get(0).substring(at + value.length());
                if (id.values().stream()
                        .map(each -> before + each + after)
                        .toList()
                        .containsAll(urls)) {
                    return data.withLink(
                            new LinkSpec(null, null, before + "{" + id.selector() + "}" + after, "GET", null));
                }
            }
        }
        return data;
    }
}
