package dev.amble.reveal.draft.column;

import dev.amble.common.Internal;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.records.JsonPart;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the columns of JSON entries, of a feed's, and of the data that pages declare for search engines. */
@Internal
public final class DataColumns {
    private static final int DEEPEST = 3;
    private static final int MOST_PATHS = 80;
    private static final String LINKED_DATA = "script[type*=ld+json] ";
    private static final Set<String> WRAPPERS = Words.setOf("name rendered value text amount url src");

    private static final Map<Meaning, List<String>> DECLARED = Map.of(
            Meaning.TITLE, List.of(LINKED_DATA + "$..headline", "meta[property=og:title]"),
            Meaning.DATE,
                    List.of(
                            "meta[itemprop=datePublished]",
                            LINKED_DATA + "$..datePublished",
                            "meta[property=article:published_time]"),
            Meaning.AUTHOR, List.of(LINKED_DATA + "$..author.name"),
            Meaning.PRICE,
                    List.of(
                            "[itemprop=price]@content",
                            LINKED_DATA + "$..offers..price",
                            "meta[property$=price:amount]"),
            Meaning.SKU, List.of("[itemprop=sku]", LINKED_DATA + "$..sku"),
            Meaning.BRAND, List.of(LINKED_DATA + "$..brand.name", "meta[property=product:brand]"),
            Meaning.RATING, List.of("[itemprop=ratingValue]", LINKED_DATA + "$..aggregateRating.ratingValue"),
            Meaning.IMAGE, List.of("meta[property=og:image]"));

    private static final Map<Meaning, List<String>> OF_FEED = Map.of(
            Meaning.TITLE, List.of("> title"),
            Meaning.DATE, List.of("pubDate", "published", "dc|date", "updated"),
            Meaning.AUTHOR, List.of("author name", "dc|creator", "author"),
            Meaning.CATEGORY, List.of("category@term", "category"),
            Meaning.SUMMARY, List.of("description", "summary"),
            Meaning.BODY, List.of("content|encoded", "content"));

    private DataColumns() {}

    /** Microdata, JSON-LD and Open Graph. */
    public static List<ValueColumn> declared(Scopes pages) {
        return byMeaning(pages, DECLARED);
    }

    public static List<String> declaredSelectors() {
        return Stream.of(Meaning.values())
                .flatMap(meaning -> DECLARED.getOrDefault(meaning, List.of()).stream())
                .toList();
    }

    public static List<ValueColumn> ofFeed(Scopes entries) {
        return byMeaning(entries, OF_FEED);
    }

    private static List<ValueColumn> byMeaning(Scopes scopes, Map<Meaning, List<String>> selectors) {
        return Stream.of(Meaning.values())
                .flatMap(meaning -> selectors.getOrDefault(meaning, List.of()).stream()
                        .map(scopes::column)
                        .filter(column -> column.coverage() > 0)
                        .map(column -> column.meaning(meaning))
                        .limit(1))
                .toList();
    }

    public static List<ValueColumn> ofJson(Scopes entries) {
        Map<String, List<String>> paths = new LinkedHashMap<>();
        entries.all().stream().limit(20).forEach(entry -> {
            if (entry.part() instanceof JsonPart data) addPaths(data.value(), "$", List.of(), paths);
        });
        return paths.entrySet().stream()
                .map(path -> named(entries.column(path.getKey()), path.getValue()))
                .filter(column -> column.coverage() > 0)
                .toList();
    }

    /** The path to a member of an object. */
    public static Optional<String> step(String path, String key) {
        if (key.matches("[\\p{L}_][\\p{L}\\p{N}_]*")) return Optional.of(path + "." + key);
        return key.matches("[^'\\\\{}\\p{C}]{1,100}") ? Optional.of(path + "['" + key + "']") : Optional.empty();
    }

    private static void addPaths(
            @Nullable Object value, String path, List<String> keys, Map<String, List<String>> paths) {
        if (value == null || paths.size() >= MOST_PATHS) return;
        if (value instanceof Map<?, ?> object) {
            if (keys.size() == DEEPEST) return;
            object.forEach((key, member) -> step(path, key.toString())
                    .ifPresent(below -> addPaths(
                            member,
                            below,
                            Stream.concat(keys.stream(), Stream.of(key.toString()))
                                    .toList(),
                            paths)));
        } else if (value instanceof List<?> array) {
            if (!array.isEmpty() && !path.contains("[*]") && !keys.isEmpty()) {
                addPaths(array.get(0), path + "[*]", keys, paths);
            }
        } else if (!keys.isEmpty()) {
            paths.putIfAbsent(path, keys);
        }
    }

    /** {@code author.name} is the author, and {@code author.id} a field of its own. */
    private static ValueColumn named(ValueColumn column, List<String> path) {
        List<String> keys = path.stream()
                .dropWhile(key -> path.size() > 1 && key.matches("node|attributes|fields|item|data"))
                .toList();
        if (keys.isEmpty()) return column.named(String.join(" ", path), Optional.empty());
        boolean wrapped = keys.size() == 2 && WRAPPERS.contains(keys.get(1));
        String label = String.join(" ", Words.in(wrapped ? keys.get(0) : String.join(" ", keys)));
        Optional<Meaning> meaning = Meaning.ofLabel(label)
                .or(() -> Meaning.ofName(label).filter(Set.of(Meaning.DATE, Meaning.UPDATED, Meaning.PRICE)::contains))
                .filter(found -> found != Meaning.ROW);
        return column.named(label, meaning);
    }
}
