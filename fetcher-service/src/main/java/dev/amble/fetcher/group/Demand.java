package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import java.util.Set;

/**
 * What one fetcher wants of a group's budget.
 *
 * @param perSecond what its hosts would send if only the spacing rule held them
 * @param heldRuns those that have been waiting for the budget
 */
@Internal
public record Demand(double perSecond, Set<String> heldRuns) {}
