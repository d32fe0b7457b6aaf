package dev.amble.frontier.ring;

import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.plan.Plan;
import java.util.List;

/** Adds the links that were left out on a page to the transaction's writes. */
record LeftOutLinks(LockedUnit locked, PendingWrites writes) {

    void record(Outcome.Read read) {
        if (read.leftOut() != null) record(read.document().url(), read.leftOut());
    }

    void record(WebUrl page, List<LeftOut> links) {
        Turn turn = locked.turn();
        Plan plan = turn.plan();
        for (LeftOut link : links) {
            // A link that would not have been followed anyway is not worth the user's attention.
            if (!locked.policy().inScope(link.url(), page)) continue;
            if (plan.checking()) {
                // A check keeps no rows, and reports its alerts as problems.
                String message = "%s is left out, since %s (allowAction would follow it)";
                turn.alert(new Alert(Alert.Kind.SKIPPED, message.formatted(link.url(), link.reason())));
                return;
            }
            writes.leftOut().add(new LeftOutTable.Row(plan.run(), turn.unit().id(), page, link));
        }
    }
}
