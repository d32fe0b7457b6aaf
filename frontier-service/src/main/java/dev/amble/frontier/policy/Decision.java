package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import java.util.List;

/** A policy's answer to one event: the unit's next state, and the effects to carry out, in order. */
@Internal
public record Decision<S>(S state, List<JobEffect> effects) {}
