package dev.amble.reveal.rules;

import dev.amble.common.message.Source;
import dev.amble.common.text.Regexes;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.limit.Budget;
import io.micrometer.core.instrument.Metrics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An ordered set of rules, and how they combine. */
record RuleSet(List<RewriteRule> rules) {
    private static final int DEEPEST_WRAPPER = 3;

    /** Each wrong guess costs a request. */
    private static final int MOST_GUESSES = 5;

    /** A signature covers the path and parameters, so an edited URL would be refused. */
    private static final Pattern SIGNED =
            Pattern.compile("(?i)[?&](sig|sign|signature|hmac|token|policy|key-pair-id|auth_key"
                    + "|x-(amz|goog|oss)-signature|x-signature|__token__|oh)=|[?&]s=[0-9a-f]{32}|/s--[\\w-]{8,}--/");

    /** The user's rules come first, and one with a built-in rule's name takes its place. */
    RuleSet extendedBy(List<RewriteRule> own) {
        Set<String> taken = own.stream().map(RewriteRule::name).collect(Collectors.toSet());
        return new RuleSet(Stream.concat(own.stream(), rules.stream().filter(rule -> !taken.contains(rule.name())))
                .toList());
    }

    List<Source> guesses(WebUrl url) {
        Map<WebUrl, Source> guesses = new LinkedHashMap<>();
        collect(url, DEEPEST_WRAPPER, guesses);
        guesses.remove(url);
        return guesses.values().stream().limit(MOST_GUESSES).toList();
    }

    /** Guesses are optional, so a rule that is too slow on a URL is skipped. */
    private static <T> T unlessTooCostly(RewriteRule rule, Supplier<T> step, T otherwise) {
        Budget.check();
        try {
            return step.get();
        } catch (Regexes.TooCostlyException e) {
            Metrics.counter("amble.reveal.rules.abandoned", "rule", rule.name()).increment();
            return otherwise;
        }
    }

    private void collect(WebUrl url, int wrappersLeft, Map<WebUrl, Source> guesses) {
        List<RewriteRule> matching = rules.stream()
                .filter(rule -> unlessTooCostly(rule, () -> rule.matches(url), false))
                .toList();
        if (matching.isEmpty()) return;
        boolean recognised = matching.stream().anyMatch(rule -> rule.kind() != RewriteRule.Kind.GENERAL);
        boolean signed = SIGNED.matcher(url.toString()).find();
        for (RewriteRule rule : matching) {
            boolean wrapper = rule.kind() == RewriteRule.Kind.WRAPPER;
            if ((recognised && rule.kind() == RewriteRule.Kind.GENERAL) || (signed && !rule.evenIfSigned())) continue;
            for (WebUrl guess : unlessTooCostly(rule, () -> rule.rewrite(url), List.<WebUrl>of())) {
                if (wrapper && wrappersLeft > 1) collect(guess, wrappersLeft - 1, guesses);
                guesses.putIfAbsent(guess, new Source(guess, Source.Evidence.RULE, rule.name(), 0));
            }
            // Other rules would match the inner URL, which the recursion has already handled.
            if (wrapper) return;
        }
    }
}
