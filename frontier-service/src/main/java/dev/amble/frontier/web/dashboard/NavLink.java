package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of a row of links, of which one may lead to where the reader is. */
record NavLink(String text, String href, boolean current) {

    /** The page that is being served with another value for one parameter, or none, so its other parts stay as they are. */
    static String here(String parameter, @Nullable Object value, String anchor, String... dropped) {
        HttpServletRequest request = PageLinks.request();
        List<String> replaced =
                Stream.concat(Stream.of(parameter), Stream.of(dropped)).toList();
        Stream<String> kept = Stream.of(
                        requireNonNullElse(request.getQueryString(), "").split("&"))
                .filter(pair -> !pair.isEmpty() && !replaced.contains(pair.split("=", 2)[0]));
        Stream<String> added =
                Stream.ofNullable(value).map(given -> parameter + "=" + PageLinks.segment(given.toString()));
        return request.getRequestURI().substring(1) + "?"
                + Stream.concat(kept, added).collect(Collectors.joining("&")) + "#" + anchor;
    }
}
