package dev.amble.reveal.html;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.job.CssExtensions;
import dev.amble.common.text.Regexes;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Runs a job's CSS selector within the {@link Budget}. */
public final class Css {
    private static final int MOST_CHARACTERS_KEPT = 100_000;

    private static final Cache<String, MeteredSelector> PARSED = Caffeine.newBuilder()
            .maximumWeight(MOST_CHARACTERS_KEPT)
            .<String, MeteredSelector>weigher((selector, parsed) -> selector.length())
            .build();

    private Css() {}

    /** As {@link Element#select(String)}, but it throws {@link OverLimitException} where that would go on for long. */
    public static List<Element> select(Element scope, String selector) {
        Budget.check();
        if (selector.startsWith("+")) {
            Matcher sibling = CssExtensions.SIBLING.matcher(selector);
            if (sibling.matches()) {
                return inNextSibling(scope, sibling.group(1), sibling.group(2).strip());
            }
        }
        if (selector.contains("label(")) {
            Matcher label = CssExtensions.LABEL.matcher(selector);
            if (label.matches()) return byLabel(scope, label);
        }
        try {
            return PARSED.get(selector, MeteredSelector::new).select(scope);
        } catch (Regexes.TooCostlyException e) {
            throw new OverLimitException("the regular expression in " + selector + " " + e.getMessage());
        }
    }

    private static List<Element> inNextSibling(Element scope, String sibling, String rest) {
        Element next = scope.nextElementSibling();
        return next != null && select(next, sibling).contains(next) ? within(next, rest) : List.of();
    }

    private static List<Element> byLabel(Element scope, Matcher parts) {
        String rest = parts.group(3).strip();
        boolean alternatives = rest.startsWith(",");
        Stream<Element> values = within(
                        scope, requireNonNullElse(parts.group(1), "").strip())
                .stream()
                .flatMap(area -> Labels.values(area, parts.group(2)).stream())
                .flatMap(value -> within(value, alternatives ? "" : rest).stream());
        Stream<Element> others = alternatives ? select(scope, rest.substring(1).strip()).stream() : Stream.empty();
        return Stream.concat(values, others).distinct().toList();
    }

    private static List<Element> within(Element scope, String selector) {
        return selector.isEmpty() ? List.of(scope) : select(scope, selector);
    }
}
