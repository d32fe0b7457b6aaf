package dev.amble.frontier.web.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.util.UriUtils;

/**
 * Every link and redirect of the dashboard is relative to its root, so it works under any path that a proxy gives it.
 * Pages name that root in their {@code base} element.
 */
@Internal
public final class PageLinks {
    private PageLinks() {}

    /** The way from the requested path up to the root, ending in a slash. */
    public static String root(HttpServletRequest request) {
        int depth = (int) request.getRequestURI().chars().filter(c -> c == '/').count();
        return depth <= 1 ? "./" : "../".repeat(depth - 1);
    }

    /** The requested page with its query, from the root. */
    public static String self(HttpServletRequest request) {
        String query = request.getQueryString();
        return request.getRequestURI().substring(1) + (query == null ? "" : "?" + query);
    }

    static HttpServletRequest request() {
        return ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest();
    }

    static String segment(String name) {
        return UriUtils.encode(name, UTF_8);
    }

    static ResponseEntity<String> seeRun(String run) {
        return see("runs/" + segment(run));
    }

    static ResponseEntity<String> seeJob(String name) {
        return see("jobs/" + segment(name));
    }

    static ResponseEntity<String> see(String page) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .header(HttpHeaders.LOCATION, root(request()) + page)
                .build();
    }
}
