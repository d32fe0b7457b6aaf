package dev.amble.frontier.web.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import org.springframework.web.util.UriUtils;

/** One of a row of links, of which one may lead to where the reader is. */
record NavLink(String text, String href, boolean current) {
    /** The page that is being served with another value for one parameter, or none, so its other parts stay as they are. */
    static String here(String parameter, @Nullable Object value, String anchor, String... dropped) {
        var request = ServletUriComponentsBuilder.fromCurrentRequest().replaceQueryParam(parameter);
        for (String name : dropped) request.replaceQueryParam(name);
        if (value != null) request.queryParam(parameter, UriUtils.encode(value.toString(), UTF_8));
        return "?" + requireNonNullElse(request.build().getQuery(), "") + "#" + anchor;
    }
}
