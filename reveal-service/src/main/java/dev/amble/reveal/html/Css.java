package dev.amble.reveal.html;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.text.Regexes;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import java.util.List;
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
        try {
            return PARSED.get(selector, MeteredSelector::new).select(scope);
        } catch (Regexes.TooCostlyException e) {
            throw new OverLimitException("the regular expression in " + selector + " " + e.getMessage());
        }
    }
}
