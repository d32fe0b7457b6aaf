package dev.amble.frontier.links;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Stored;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Counts, for each kind of content link, the pages that gave something new and those that did not. */
@Stored
@Internal
public final class LinkYields {
    private static final int MISSES_TO_STOP = 5;
    private static final int MISSES_TO_STOP_AFTER_A_HIT = 25;
    private static final int MOST_KINDS = 100;

    private Map<String, Yield> kinds = new LinkedHashMap<>();

    /** The kind of the page that is being read, if a sampled link led to it. Pages are read one at a time. */
    private @Nullable String reading;

    record Yield(boolean anyHit, int missesInARow) {}

    public LinkYields copy() {
        var copy = new LinkYields();
        copy.kinds.putAll(kinds);
        copy.reading = reading;
        return copy;
    }

    /** Equal for URLs that differ only in their last name, their numbers and their parameters' values. */
    public static String kindOf(WebUrl link) {
        String path = link.path().replaceAll("\\d+", "#");
        if (link.http().querySize() > 0) return path + new TreeSet<>(link.http().queryParameterNames());
        return path.replaceFirst("[^/]+(/|/index\\.\\w+)?$", "*");
    }

    /** Returns false, and reads nothing, if its kind has stopped giving anything. */
    public boolean beginReading(WebUrl link) {
        String kind = kindOf(link);
        Yield known = kinds.getOrDefault(kind, new Yield(false, 0));
        boolean worthIt = known.missesInARow() < (known.anyHit() ? MISSES_TO_STOP_AFTER_A_HIT : MISSES_TO_STOP);
        reading = worthIt ? kind : null;
        return worthIt;
    }

    public void pageGave(long newThings) {
        pageGave(newThings, false);
    }

    /** A page that shows only what is known, such as a tag's, still proves that its kind can have something. */
    public void pageGave(long newThings, boolean showedAny) {
        if (reading == null) return;
        Yield was = requireNonNullElse(kinds.remove(reading), new Yield(false, 0));
        if (kinds.size() == MOST_KINDS) kinds.remove(kinds.keySet().iterator().next());
        kinds.put(
                reading,
                newThings > 0 ? new Yield(true, 0) : new Yield(was.anyHit() || showedAny, was.missesInARow() + 1));
        reading = null;
    }
}
