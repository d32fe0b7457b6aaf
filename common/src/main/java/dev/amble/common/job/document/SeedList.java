package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Seeds;
import dev.amble.common.job.document.Node.Scalar;
import dev.amble.common.spill.KeySet;
import dev.amble.common.spill.TextList;
import dev.amble.common.text.Digests;
import java.util.Collections;
import java.util.List;

/** Checked seeds, each once, in the order in which they came. */
final class SeedList {
    private final List<String> seeds = new TextList();
    private final KeySet met = new KeySet();

    void add(Scalar typed) {
        String seed = checked(typed);
        if (!met.add(Digests.key(seed))) return;
        if (seeds.size() == Seeds.MOST) throw typed.mistake(Seeds.TOO_MANY);
        seeds.add(seed);
    }

    List<String> all() {
        return Collections.unmodifiableList(seeds);
    }

    private static String checked(Scalar seed) {
        try {
            return Seeds.check(seed.raw());
        } catch (InvalidJobException e) {
            throw seed.wrong(String.valueOf(e.getMessage()));
        }
    }
}
