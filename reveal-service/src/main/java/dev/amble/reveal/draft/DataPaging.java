package dev.amble.reveal.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.url.Escapes;
import dev.amble.common.url.LinkKey;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.draft.column.DataColumns;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.html.Clicks;
import dev.amble.reveal.records.JsonPart;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes how a list that is asked for like an API turns its pages: by a link, a cursor or a counter. */
final class DataPaging {
    private static final int MOST_TRIES = 3;
    private static final Pattern NAMES_NEXT =
            Pattern.compile("(?i).*(next|after|endcursor|end_cursor|continu).*|.*\\.cursor");
    private static final Pattern NAMES_OFFSET = Pattern.compile("(?i)offset|start|skip|from|limitstart");
    private static final Pattern JSON_MEMBER = Pattern.compile("\"(\\w+)\"\\s*:\\s*\"?([^\"{}\\[\\],]*)");

    private final FoundList list;
    private final Request first;

    /** The single values of the answer, outside its entries, by path. */
    private final Map<String, String> envelope = new LinkedHashMap<>();

    private DataPaging(FoundList list) {
        this.list = list;
        this.first = list.page().asked();
        if (list.page().root() instanceof JsonPart data) addValues(data.value(), "$", 0);
    }

    /** @param later the request with which the page's script asked for more, if it did */
    static List<PagedList.Turn> of(FoundList list, Optional<Request> later) {
        var paging = new DataPaging(list);
        Stream<PagedList.Turn> seen = later.stream().flatMap(paging::like);
        return Stream.of(
                        Stream.of(PagedList.Turn.AUTO),
                        Stream.of(paging.links(), seen, paging.counters(), paging.cursors())
                                .flatMap(Function.identity())
                                .distinct()
                                .limit(MOST_TRIES))
                .flatMap(Function.identity())
                .toList();
    }

    /** For a page that came with its first entries, and whose script asks only for later ones: what would give the first. */
    static Request pageBefore(Request later) {
        String url = later.url().toString();
        String body = bodyOf(later);
        for (Map.Entry<String, String> parameter : parameters(later).entrySet()) {
            String name = parameter.getKey();
            boolean offset = NAMES_OFFSET.matcher(name).matches();
            boolean cursor = name.matches("(?i).*(cursor|after|before|last).*");
            if (!cursor && !offset && !Clicks.countsPages(name) && !name.equals("p")) continue;
            String first = cursor ? "" : offset || !parameter.getValue().equals("2") ? "0" : "1";
            String value =
                    "((?:^|[?&])" + Pattern.quote(name) + "=|\"" + Pattern.quote(name) + "\"\\s*:\\s*\"?)[^&\",}]*";
            url = url.replaceFirst(value, "$1" + first);
            body = body.replaceFirst(value, "$1" + first);
        }
        return Request.of(WebUrl.of(url), later.method(), later.payload() == null ? null : body, null, Tier.CRAWL);
    }

    /** The parameters of its query, form or JSON body. */
    private static Map<String, String> parameters(Request request) {
        Map<String, String> parameters = new LinkedHashMap<>(LinkKey.parameters(request.linkKey()));
        parameters.replaceAll((name, value) -> Escapes.decoded(value));
        JSON_MEMBER
                .matcher(bodyOf(request))
                .results()
                .forEach(member ->
                        parameters.put(member.group(1), member.group(2).strip()));
        return parameters;
    }

    private static String bodyOf(Request request) {
        Request.Payload payload = request.payload();
        return payload == null ? "" : new String(payload.bytes(), UTF_8);
    }

    private void addValues(@Nullable Object value, String path, int depth) {
        if (value instanceof Map<?, ?> object && depth < 5) {
            object.forEach((key, member) ->
                    DataColumns.step(path, key.toString()).ifPresent(below -> addValues(member, below, depth + 1)));
        } else if ((value instanceof String || value instanceof Number) && envelope.size() < 200) {
            envelope.put(path, value.toString());
        }
    }

    private Stream<String> nextPaths() {
        return envelope.keySet().stream()
                .filter(path -> NAMES_NEXT.matcher(path).matches());
    }

    private boolean isLink(String path) {
        return envelope.getOrDefault(path, "").matches("(https?://|/|\\?)\\S+");
    }

    private Stream<PagedList.Turn> links() {
        return nextPaths().filter(this::isLink).map(path -> new PagedList.Turn(FoundList.linkBy(path), null));
    }

    /** A parameter that changed is a cursor if the first answer holds its new value, and else a counter. */
    private Stream<PagedList.Turn> like(Request later) {
        Map<String, String> before = parameters(first);
        return parameters(later).entrySet().stream()
                .filter(now -> !now.getValue().equals(before.get(now.getKey()))
                        && !now.getKey().matches("_|t|ts|.*[tT]ime.*"))
                .flatMap(now -> {
                    boolean counts = now.getValue().matches("\\d{1,4}")
                            && (Clicks.countsPages(now.getKey())
                                    || NAMES_OFFSET.matcher(now.getKey()).matches());
                    Optional<PagedList.Turn> cursor = counts
                            ? Optional.empty()
                            : pathOf(now.getValue()).map(path -> cursor(later, now.getKey(), path));
                    return cursor.or(() -> counter(now.getKey(), before.get(now.getKey()), now.getValue())).stream();
                });
    }

    private Optional<String> pathOf(String value) {
        String last = list.item().replaceFirst("\\[\\*]$", "[-1]");
        Stream<String> ofLastEntry = list.form() != FoundList.Form.JSON
                ? Stream.empty()
                : list.columns(list.scopes(List.of(list.page()))).stream()
                        .filter(column ->
                                column.texts().get(column.texts().size() - 1).equals(value))
                        .map(column -> last + column.selector().substring(1));
        return Stream.concat(
                        Stream.concat(
                                        nextPaths(),
                                        envelope.keySet().stream().filter(path -> !value.matches("\\d{1,4}")))
                                .filter(path -> value.equals(envelope.get(path))),
                        ofLastEntry)
                .findFirst();
    }

    private static Optional<PagedList.Turn> counter(String name, @Nullable String was, String now) {
        if (!now.matches("\\d{1,6}") || (was != null && !was.matches("\\d{1,6}"))) return Optional.empty();
        int next = Integer.parseInt(now);
        int start = was != null ? Integer.parseInt(was) : next == 2 ? 1 : 0;
        return next > start
                ? Optional.of(new PagedList.Turn(null, new ListSpec.PageParam(name, start, next - start)))
                : Optional.empty();
    }

    private Stream<PagedList.Turn> counters() {
        Map<String, String> given = parameters(first);
        Stream<String> answered = envelope.keySet().stream()
                .map(path -> path.substring(path.lastIndexOf('.') + 1))
                .filter(name -> name.matches("(?i)page|offset|start|skip|page_?(no|index|number)|current_?page"))
                .map(name -> name.matches("(?i)current.*") ? "page" : name);
        return Stream.concat(
                        given.keySet().stream().filter(name -> Clicks.countsPages(name) || name.equals("p")), answered)
                .map(name -> {
                    boolean offset = NAMES_OFFSET.matcher(name).matches();
                    int start = given.getOrDefault(name, "").matches("\\d{1,6}")
                            ? Integer.parseInt(given.getOrDefault(name, ""))
                            : offset ? 0 : 1;
                    return new PagedList.Turn(
                            null,
                            new ListSpec.PageParam(
                                    name, start, offset ? list.entries().size() : 1));
                });
    }

    /** Without a script to show it, the parameter's name is guessed from the cursor's own. */
    private Stream<PagedList.Turn> cursors() {
        return nextPaths().filter(path -> !isLink(path)).flatMap(path -> {
            String key = path.substring(path.lastIndexOf('.') + 1).replaceFirst("(?i)^(next|end)_?", "");
            String own = key.isEmpty() ? "cursor" : Character.toLowerCase(key.charAt(0)) + key.substring(1);
            return Stream.of(own, "after").map(name -> cursor(first, name, path));
        });
    }

    private static PagedList.Turn cursor(Request like, String name, String path) {
        String placeholder = "{" + path + "}";
        String url = like.url().toString().replace("{", "%7B");
        String body = like.payload() == null ? null : bodyOf(like);
        if (body != null && body.stripLeading().startsWith("{")) {
            body = body.replaceFirst(
                    "(\"" + Pattern.quote(name) + "\"\\s*:\\s*\"?)[^\",}]*",
                    "$1" + Matcher.quoteReplacement(placeholder));
        } else if (body != null && !like.url().http().queryParameterNames().contains(name)) {
            body = withParameter(body, name, placeholder);
        } else {
            String[] parts = url.split("\\?", 2);
            url = parts[0] + "?" + withParameter(parts.length == 2 ? parts[1] : "", name, placeholder);
        }
        return new PagedList.Turn(new LinkSpec(null, null, url, like.method(), body), null);
    }

    private static String withParameter(String form, String name, String value) {
        return Stream.concat(
                        Stream.of(form.split("&")).filter(pair -> !pair.isEmpty() && !pair.startsWith(name + "=")),
                        Stream.of(name + "=" + value))
                .collect(Collectors.joining("&"));
    }
}
