package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import java.util.Set;

/**
 * How much of a group's budget one fetcher could use.
 *
 * @param perSecond the rate at which its hosts would send under the spacing rule alone
 * @param heldRuns the runs that are waiting for the budget
 */
@Internal
public record BudgetDemand(double perSecond, Set<String> heldRuns) {}
