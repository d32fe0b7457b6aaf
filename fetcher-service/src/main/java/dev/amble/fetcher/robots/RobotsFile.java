package dev.amble.fetcher.robots;

import static java.nio.charset.StandardCharsets.UTF_8;

import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import dev.amble.common.url.WebUrl;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** One origin's parsed robots.txt, with the rules for the agent "amble" whatever User-Agent a job sends. */
public final class RobotsFile {
    private static final String TOKEN = "amble";
    private static final Duration LONGEST_DELAY = Duration.ofDays(1);
    private static final int MOST_SITEMAPS = 1000;

    /** Sitemap URLs are sent with a page's outcome, which must fit into a Kafka message. */
    private static final int MOST_SITEMAP_TEXT = 128 * 1024;

    private final Parsed parsed;
    private final Instant fetchedAt;
    private final Instant expiresAt;

    /** @param weight roughly its bytes in memory */
    record Parsed(PathRules rules, Duration crawlDelay, List<WebUrl> sitemaps, int weight) {}

    RobotsFile(WebUrl url, byte[] text, Instant fetchedAt, Instant expiresAt) {
        this(parse(url, text, TOKEN), fetchedAt, expiresAt);
    }

    private RobotsFile(Parsed parsed, Instant fetchedAt, Instant expiresAt) {
        this.parsed = parsed;
        this.fetchedAt = fetchedAt;
        this.expiresAt = expiresAt;
    }

    /** Section 2.3: each scheme, host and port has its own. */
    static WebUrl urlFor(WebUrl page) {
        return page.root().resolve("/robots.txt").orElseThrow();
    }

    static Parsed parse(WebUrl url, byte[] text, String token) {
        // The library would read a long Crawl-delay as "disallow all".
        var parser = new SimpleRobotRulesParser(Long.MAX_VALUE, 0);
        List<SimpleRobotRules> readings = RobotsText.readings(text).stream()
                .map(lines -> parser.parseContent(url.toString(), lines.getBytes(UTF_8), "text/plain", List.of(token)))
                .toList();
        long delay =
                readings.stream().mapToLong(SimpleRobotRules::getCrawlDelay).reduce(0, Math::max);
        int rules = readings.stream()
                .mapToInt(reading -> reading.getRobotRules().size())
                .sum();
        return new Parsed(
                new PathRules(readings.stream().flatMap(reading -> reading.getRobotRules().stream())),
                Duration.ofMillis(Math.min(delay, LONGEST_DELAY.toMillis())),
                sitemaps(url, readings.get(readings.size() - 1).getSitemaps()),
                1024 + 4 * text.length + 128 * rules);
    }

    private static List<WebUrl> sitemaps(WebUrl url, List<String> named) {
        List<WebUrl> sitemaps = new ArrayList<>();
        int length = 0;
        for (String sitemap : named) {
            WebUrl resolved = url.resolve(sitemap).orElse(null);
            if (resolved == null) continue;
            length += resolved.toString().length();
            if (length > MOST_SITEMAP_TEXT || sitemaps.size() == MOST_SITEMAPS) break;
            sitemaps.add(resolved);
        }
        return List.copyOf(sitemaps);
    }

    boolean allows(WebUrl page) {
        return parsed.rules().allow(page);
    }

    Duration crawlDelay() {
        return parsed.crawlDelay();
    }

    List<WebUrl> sitemaps() {
        return parsed.sitemaps();
    }

    boolean fresh(Instant now, Instant resetAt) {
        return now.isBefore(expiresAt) && !fetchedAt.isBefore(resetAt);
    }

    /** The same rules with a later expiry, for use while the site's file is unreachable. */
    RobotsFile prolonged(Instant now, Duration time) {
        return new RobotsFile(parsed, now, now.plus(time));
    }

    int weight() {
        return parsed.weight();
    }
}
