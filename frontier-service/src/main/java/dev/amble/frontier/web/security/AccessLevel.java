package dev.amble.frontier.web.security;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The authentication that a path needs. Paths are matched as they were sent, and any other spelling gets the strictest
 * level, so that no escape or dot segment bypasses the check.
 */
enum AccessLevel {
    /** Probes, metrics, and what the sign-in page needs. */
    OPEN("/actuator/(health(/liveness|/readiness)?|prometheus)|/login|/assets/[a-z]+\\.(css|js|svg)"),
    /** What sites sent. The dashboard's cookie may read it. */
    CRAWLED("/api/items/[^/]+/body|/api/(runs|jobs)/[^/]+/export|/alerts/[^/]+/page"),
    DASHBOARD("/|/(runs|jobs|editor|hosts|schedules|alerts|doctor|start|logout)(/.*)?"),
    API(".*");

    private final Pattern paths;

    AccessLevel(String paths) {
        this.paths = Pattern.compile(paths);
    }

    static AccessLevel of(String path) {
        return Stream.of(values())
                .filter(area -> area.paths.matcher(path).matches())
                .findFirst()
                .orElse(API);
    }

    /** A sandbox gives a document an origin of its own and no scripts, and nothing in it may load from its site. */
    String contentSecurityPolicy() {
        String allowed = this == OPEN || this == DASHBOARD
                ? "base-uri 'self'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'"
                : "base-uri 'none'; sandbox allow-downloads; style-src 'unsafe-inline'; img-src data:; form-action 'none'";
        return "default-src 'none'; frame-ancestors 'none'; " + allowed;
    }
}
