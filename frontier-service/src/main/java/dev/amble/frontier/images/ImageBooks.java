package dev.amble.frontier.images;

import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.images.learn.LearnedRules;
import dev.amble.frontier.item.Items;
import org.springframework.stereotype.Component;

/** The tables that an images unit reads and writes beyond the ring's own. */
@Component
record ImageBooks(Candidates candidates, LearnedRules rules, Items items, KnownCopies copies) {}
