package dev.amble.common.url;

import dev.amble.common.Internal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The text that identifies a record by its link: the URL's key, and for a POST a space and the body. */
@Internal
public final class LinkKey {
    private LinkKey() {}

    public static String of(WebUrl url, @Nullable String body) {
        return UrlKey.text(url) + (body == null ? "" : " " + body);
    }

    /** The key without the parameters of these names, in its query and in its form. */
    public static String without(String key, Predicate<String> names) {
        String[] request = key.split(" ", 2);
        String[] url = request[0].split("\\?", 2);
        String query = url.length == 2 ? kept(url[1], names) : "";
        return url[0]
                + (query.isEmpty() ? "" : "?" + query)
                + (request.length == 2 ? " " + kept(request[1], names) : "");
    }

    /** The parameters of its query and its form, still escaped. */
    public static Map<String, String> parameters(String key) {
        String[] request = key.split(" ", 2);
        int mark = request[0].indexOf('?');
        String form =
                request.length == 2 && !request[1].startsWith("{") && !request[1].startsWith("[") ? request[1] : "";
        Map<String, String> parameters = new LinkedHashMap<>();
        for (String pair : ((mark < 0 ? "" : request[0].substring(mark + 1)) + "&" + form).split("&")) {
            String[] parts = pair.split("=", 2);
            if (!pair.isEmpty()) parameters.put(parts[0], parts.length == 2 ? parts[1] : "");
        }
        return parameters;
    }

    private static String kept(String form, Predicate<String> names) {
        return Stream.of(form.split("&", -1))
                .filter(pair -> !names.test(pair.split("=", 2)[0]))
                .collect(Collectors.joining("&"));
    }
}
