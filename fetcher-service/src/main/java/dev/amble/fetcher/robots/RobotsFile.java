package dev.amble.fetcher.robots;

import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import dev.amble.common.url.WebUrl;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** What one origin's robots.txt says to Amble, whatever User-Agent a job sends. */
public final class RobotsFile {
    private static final String TOKEN = "amble";
    private static final Duration LONGEST_DELAY = Duration.ofDays(1);
    private static final int MOST_SITEMAPS = 1000;

    private final SimpleRobotRules rules;
    private final WebUrl url;
    private final int size;
    private final Instant fetchedAt;
    private final Instant expiresAt;

    RobotsFile(WebUrl url, byte[] text, Instant fetchedAt, Instant expiresAt) {
        this(parse(url, text, TOKEN), url, text.length, fetchedAt, expiresAt);
    }

    private RobotsFile(SimpleRobotRules rules, WebUrl url, int size, Instant fetchedAt, Instant expiresAt) {
        this.rules = rules;
        this.url = url;
        this.size = size;
        this.fetchedAt = fetchedAt;
        this.expiresAt = expiresAt;
    }

    /** Section 2.3: each scheme, host and port has its own. */
    static WebUrl urlFor(WebUrl page) {
        return new WebUrl(page.http()
                .newBuilder()
                .username("")
                .password("")
                .encodedPath("/robots.txt")
                .query(null)
                .build());
    }

    static SimpleRobotRules parse(WebUrl url, byte[] text, String token) {
        // The library would read a long Crawl-delay as "disallow all".
        var parser = new SimpleRobotRulesParser(Long.MAX_VALUE, 0);
        return parser.parseContent(url.toString(), text, "text/plain", List.of(token));
    }

    boolean allows(WebUrl page) {
        return rules.isAllowed(page.toString());
    }

    Duration crawlDelay() {
        return Duration.ofMillis(Math.max(0, Math.min(rules.getCrawlDelay(), LONGEST_DELAY.toMillis())));
    }

    List<WebUrl> sitemaps() {
        return rules.getSitemaps().stream()
                .flatMap(sitemap -> url.resolve(sitemap).stream())
                .limit(MOST_SITEMAPS)
                .toList();
    }

    boolean fresh(Instant now, Instant resetAt) {
        return now.isBefore(expiresAt) && !fetchedAt.isBefore(resetAt);
    }

    /** The same rules, to be used through an outage. */
    RobotsFile prolonged(Instant now, Duration time) {
        return new RobotsFile(rules, url, size, now, now.plus(time));
    }

    /** Roughly its bytes in memory. */
    int weight() {
        return 1024 + 2 * size;
    }
}
