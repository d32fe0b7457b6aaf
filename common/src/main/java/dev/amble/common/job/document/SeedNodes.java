package dev.amble.common.job.document;

import dev.amble.common.job.Seeds;
import dev.amble.common.spill.TextList;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** The members of {@code seeds}, of which there may be millions. A node is made for each only on access. */
final class SeedNodes extends AbstractList<Node> {
    static final String KEY = "seeds";

    /** The parser makes nodes of the first few, as of any list. */
    static final int ORDINARY = 1000;

    private final List<Node> first = new ArrayList<>();
    private final List<String> linesAndTexts = new TextList();
    private final SizeLimitedReader allowance;

    SeedNodes(SizeLimitedReader allowance) {
        this.allowance = allowance;
    }

    void keep(int line, String text) {
        allowance.seed();
        if (ORDINARY + linesAndTexts.size() >= Seeds.MOST) throw new Place(line, KEY).mistake(Seeds.TOO_MANY);
        linesAndTexts.add(line + " " + text);
    }

    Node behind(Node.Sequence ordinary) {
        first.addAll(ordinary.members());
        return new Node.Sequence(ordinary.place(), this);
    }

    @Override
    public Node get(int index) {
        if (index < first.size()) return first.get(index);
        String kept = linesAndTexts.get(index - first.size());
        int space = kept.indexOf(' ');
        return Node.Scalar.of(new Place(Integer.parseInt(kept, 0, space, 10), KEY), kept.substring(space + 1));
    }

    @Override
    public int size() {
        return first.size() + linesAndTexts.size();
    }
}
