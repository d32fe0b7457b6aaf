package dev.amble.frontier.plan;

import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;

/**
 * The site that a seed stands for: its own host, and the one that it redirects to.
 *
 * @param arrival where the seed finally led
 */
public record Home(WebUrl seed, WebUrl arrival) {
    private static final String WWW = "www.";

    public boolean holds(Host host) {
        return host.equals(arrival.host()) || host.equals(seed.host());
    }

    /**
     * One URL for a page's http, https, www and non-www forms, so that they count as one page. It is never requested.
     * Another port is another site, unless the seed redirected from there.
     */
    public WebUrl twin(WebUrl url) {
        String origin = url.origin();
        if (origin.equals(arrival.origin()) || !bare(url.host()).equals(bare(arrival.host()))) return url;
        if (!origin.equals(seed.origin()) && !port(url).equals(port(arrival))) return url;
        String query = url.query();
        return WebUrl.parse(arrival.origin() + url.path() + (query == null ? "" : "?" + query))
                .orElse(url);
    }

    private static String bare(Host host) {
        return host.name().startsWith(WWW) ? host.name().substring(WWW.length()) : host.name();
    }

    /** Empty for the scheme's default port. */
    private static String port(WebUrl url) {
        String origin = url.origin();
        String last = origin.substring(origin.lastIndexOf(':'));
        return last.startsWith("://") || last.endsWith("]") ? "" : last;
    }
}
