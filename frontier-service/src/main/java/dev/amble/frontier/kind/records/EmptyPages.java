package dev.amble.frontier.kind.records;

import dev.amble.common.message.Request;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an empty or refused page of a counted list is its end. Unless the page before it was short, it is
 * asked for again, and then the page after it is.
 */
record EmptyPages(DecisionBuilder<RecordsState> decision) {
    /** What the page after {@code page} needs to know, should it be empty. */
    static Purpose.@Nullable Counted after(ListPage page) {
        Request following = page.listing().pager().afterNext();
        if (following == null) return null;
        int size = page.listing().entries().size();
        Purpose.Counted own = page.at().counted();
        // Pinned entries may make the first page longer than the rest.
        boolean isShort = own != null
                && (own.before() == page.at().offset() ? size * 3 <= own.before() * 2 : size < own.before());
        // Most nested lists have one page, and doubting each would triple their requests.
        boolean mayEnd = isShort || (own == null && !page.atTop());
        return new Purpose.Counted(size, mayEnd ? null : following, false, null);
    }

    /** Returns false if the list has ended. */
    boolean lookFurther(Errand errand, Purpose.Listing at) {
        Purpose.Counted counted = at.counted();
        if (counted == null || counted.following() == null) return false;
        Errand further = counted.again()
                ? new Errand(
                        counted.following(), at.with(new Purpose.Counted(counted.before(), null, false, errand.url())))
                : new Errand(
                        errand.request(),
                        at.with(new Purpose.Counted(counted.before(), counted.following(), true, null)));
        new ListWalker(decision).enqueue(further);
        return true;
    }
}
