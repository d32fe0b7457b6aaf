package dev.amble.frontier.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.Scope;
import dev.amble.common.message.Finding;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A job's scope: its include and exclude patterns, compiled. A pattern may match a URL as it is sent, or decoded. A URL
 * on which a pattern would take too long is left out, and a pattern that does so repeatedly is no longer run.
 */
public record Bounds(List<Pattern> include, List<Pattern> exclude, List<String> allowHosts) {
    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?![0-9a-fA-F]{2})");

    public static Bounds of(Scope scope) {
        return new Bounds(
                scope.include().stream().map(Pattern::compile).toList(),
                scope.exclude().stream().map(Pattern::compile).toList(),
                scope.allowHosts().stream()
                        .map(host -> host.toLowerCase(Locale.ROOT))
                        .toList());
    }

    public boolean admits(WebUrl url) {
        return includes(url) && !excludes(url);
    }

    public boolean includes(WebUrl url) {
        return include.isEmpty() || occurs(include, url, false);
    }

    public boolean excludes(WebUrl url) {
        return !exclude.isEmpty() && occurs(exclude, url, true);
    }

    /**
     * A seed may redirect to any host and need not match an include pattern, but may not redirect to an excluded URL.
     */
    public boolean letsSeedMove(WebUrl seed, WebUrl target) {
        return !excludes(target) || excludes(seed);
    }

    public boolean allows(Host host) {
        return allowHosts.stream()
                .anyMatch(allowed -> allowed.startsWith("*.")
                        ? ("." + host).endsWith(allowed.substring(1))
                        : allowed.equals(host.name()));
    }

    /** A page's links as far as the limit, with a note if there are more. */
    public List<WebUrl> firstLinks(List<WebUrl> links, WebUrl page, Consumer<String> note) {
        if (links.size() <= Finding.MOST_LINKS) return links;
        note.accept(String.format(
                Locale.ROOT,
                "%s has pages with more than %,d links, and the rest of those were not followed",
                page.host(),
                Finding.MOST_LINKS));
        return links.subList(0, Finding.MOST_LINKS);
    }

    /** Notes for the user about the patterns that took too long on some URL. */
    public List<String> complaints() {
        return Stream.concat(include.stream(), exclude.stream())
                .filter(SlowPatterns::hasStalled)
                .map(pattern -> "the pattern `" + pattern + "` takes too long, so URLs were left out; simplify it")
                .toList();
    }

    private static boolean occurs(List<Pattern> patterns, WebUrl url, boolean inDoubt) {
        String sent = url.toString();
        String read = sent.indexOf('%') < 0
                ? sent
                : URLDecoder.decode(
                        STRAY_PERCENT.matcher(sent).replaceAll("%25").replace("+", "%2B"), UTF_8);
        return patterns.stream()
                .anyMatch(pattern -> SlowPatterns.finds(pattern, sent, inDoubt)
                        || (!read.equals(sent) && SlowPatterns.finds(pattern, read, inDoubt)));
    }
}
