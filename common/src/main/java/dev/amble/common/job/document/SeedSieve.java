package dev.amble.common.job.document;

import dev.amble.common.url.WebUrl;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.SequenceStartEvent;
import org.yaml.snakeyaml.parser.Parser;

/** Takes the bulk of a long {@code seeds} out of YAML's events, of which the library would make a tree on the heap. */
final class SeedSieve implements Parser {
    final SeedNodes seeds;

    private final Parser events;
    private final Allowance allowance;
    private int depth;
    private int topNodes;
    private boolean afterKey;
    private boolean inSeeds;
    private int passed;

    SeedSieve(Parser events, Allowance allowance) {
        this.events = events;
        this.allowance = allowance;
        seeds = new SeedNodes(allowance);
    }

    @Override
    public boolean checkEvent(Event.ID choice) {
        Event next = peekEvent();
        return next != null && next.is(choice);
    }

    @Override
    public Event peekEvent() {
        while (inSeeds
                && depth == 2
                && passed >= SeedNodes.ORDINARY
                && events.peekEvent() instanceof ScalarEvent seed) {
            seeds.keep(seed.getStartMark().getLine() + 1, seed.getValue());
            events.getEvent();
        }
        return events.peekEvent();
    }

    @Override
    public Event getEvent() {
        peekEvent();
        Event event = events.getEvent();
        if (event instanceof NodeEvent) count(event);
        if (event instanceof CollectionStartEvent) depth++;
        if (event instanceof CollectionEndEvent) depth--;
        if (depth < 2) inSeeds = false;
        return event;
    }

    private void count(Event node) {
        allowance.value();
        if (depth == 1) {
            inSeeds = afterKey && node instanceof SequenceStartEvent;
            if (inSeeds) allowance.seedsBegin();
            afterKey = topNodes++ % 2 == 0
                    && node instanceof ScalarEvent key
                    && key.getValue().equals(SeedNodes.KEY);
        } else if (inSeeds
                && depth == 2
                && ++passed <= SeedNodes.ORDINARY
                && node instanceof ScalarEvent seed
                && seed.getValue().length() <= WebUrl.LONGEST) {
            allowance.seed();
        }
    }
}
