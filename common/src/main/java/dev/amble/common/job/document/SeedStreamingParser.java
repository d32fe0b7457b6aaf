package dev.amble.common.job.document;

import dev.amble.common.url.WebUrl;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.SequenceStartEvent;
import org.yaml.snakeyaml.parser.Parser;

/**
 * Diverts most of a long {@code seeds} list from the YAML events, so that SnakeYAML does not build a tree of it on the
 * heap.
 */
final class SeedStreamingParser implements Parser {
    final SeedNodes seeds;

    private final Parser events;
    private final SizeLimitedReader allowance;
    private int depth;
    private int topNodes;
    private boolean afterKey;
    private boolean inSeeds;
    private int passed;

    SeedStreamingParser(Parser events, SizeLimitedReader allowance) {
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
