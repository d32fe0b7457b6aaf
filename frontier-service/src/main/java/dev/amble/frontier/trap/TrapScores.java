package dev.amble.frontier.trap;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.amble.common.Internal;
import dev.amble.frontier.db.Stored;
import java.util.LinkedHashMap;
import java.util.Map;

/** Scores each series of generated links by its pages without new content. One page with new content clears the score. */
@Internal
@Stored
public final class TrapScores {
    /** The score at which a series is a trap. A page that differs only by a number adds one. */
    static final int TRAP = 24;

    private static final int FOR_A_REPEATED_PAGE = 6;

    /** What an empty page adds in an archive that has had content, which may have a year without any. */
    private static final int FOR_A_GAP = 2;

    private static final int PAGES_OF_AN_ARCHIVE = 3;
    private static final int MOST_SERIES = 64;

    @JsonProperty("rows")
    private Map<Integer, SeriesScore> series = new LinkedHashMap<>();

    record SeriesScore(
            @JsonProperty("waste") int score,
            @JsonProperty("fruitful") int pagesWithContent) {}

    /** Whether a link with this trail is not worth a request. */
    public boolean isTrap(Trail trail) {
        SeriesScore known = series.get(trail.rut());
        return trail.barren() >= TRAP || (trail.stale() && known != null && known.score() >= TRAP);
    }

    public TrapScores copy() {
        var copy = new TrapScores();
        copy.series.putAll(series);
        return copy;
    }

    void record(Trail trail, Novelty novelty) {
        SeriesScore was = requireNonNullElse(series.remove(trail.rut()), new SeriesScore(0, 0));
        if (novelty == Novelty.SOMETHING && trail.stride() != Stride.DATE) return;
        int forNothing = was.pagesWithContent() >= PAGES_OF_AN_ARCHIVE ? FOR_A_GAP : FOR_A_REPEATED_PAGE;
        if (series.size() == MOST_SERIES) {
            series.remove(series.keySet().iterator().next());
        }
        series.put(
                trail.rut(),
                switch (novelty) {
                    case SOMETHING -> new SeriesScore(0, was.pagesWithContent() + 1);
                    case A_NUMBER -> new SeriesScore(was.score() + 1, was.pagesWithContent());
                    case NOTHING -> new SeriesScore(was.score() + forNothing, was.pagesWithContent());
                });
    }
}
