package dev.amble.frontier.trap;

import static java.util.Objects.requireNonNullElse;

import dev.amble.frontier.db.Stored;
import java.util.LinkedHashMap;
import java.util.Map;

/** How long each row of strides has gone without anything new. One page with something new clears its row. */
@Stored
public final class Ruts {
    /** In pages that differ by a number. Four that differ by nothing come to as much. */
    static final int PATIENCE = 24;

    private static final int FOR_NOTHING = 6;
    /** An archive that has had content may have a year's gap. */
    private static final int FOR_A_GAP = 2;

    private static final int PAGES_OF_AN_ARCHIVE = 3;
    private static final int MOST_RUTS = 64;

    private Map<Integer, Rut> rows = new LinkedHashMap<>();

    record Rut(int waste, int fruitful) {}

    /** Whether a link that came this way is not worth a request. */
    public boolean traps(Trail trail) {
        Rut rut = rows.get(trail.rut());
        return trail.barren() >= PATIENCE || (trail.stale() && rut != null && rut.waste() >= PATIENCE);
    }

    void record(Trail trail, Novelty novelty) {
        Rut was = requireNonNullElse(rows.remove(trail.rut()), new Rut(0, 0));
        if (novelty == Novelty.SOMETHING && trail.stride() != Stride.DATE) return;
        int forNothing = was.fruitful() >= PAGES_OF_AN_ARCHIVE ? FOR_A_GAP : FOR_NOTHING;
        if (rows.size() == MOST_RUTS) rows.remove(rows.keySet().iterator().next());
        rows.put(
                trail.rut(),
                switch (novelty) {
                    case SOMETHING -> new Rut(0, was.fruitful() + 1);
                    case A_NUMBER -> new Rut(was.waste() + 1, was.fruitful());
                    case NOTHING -> new Rut(was.waste() + forNothing, was.fruitful());
                });
    }
}
