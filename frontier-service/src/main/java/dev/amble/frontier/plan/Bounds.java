package dev.amble.frontier.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.Scope;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A job's scope, ready to judge URLs. A pattern may match a URL as it is sent, or as a person reads it. */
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
        return include.isEmpty() || occurs(include, url);
    }

    public boolean excludes(WebUrl url) {
        return !exclude.isEmpty() && occurs(exclude, url);
    }

    public boolean allows(Host host) {
        return allowHosts.stream()
                .anyMatch(allowed -> allowed.startsWith("*.")
                        ? ("." + host).endsWith(allowed.substring(1))
                        : allowed.equals(host.name()));
    }

    private static boolean occurs(List<Pattern> patterns, WebUrl url) {
        String sent = url.toString();
        String read =
                URLDecoder.decode(STRAY_PERCENT.matcher(sent).replaceAll("%25").replace("+", "%2B"), UTF_8);
        return patterns.stream()
                .anyMatch(pattern ->
                        pattern.matcher(sent).find() || pattern.matcher(read).find());
    }
}
