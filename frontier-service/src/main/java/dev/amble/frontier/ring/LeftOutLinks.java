package dev.amble.frontier.ring;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.leftout.LeftOutTable;
import dev.amble.frontier.plan.Plan;
import java.util.List;

/** Enters what was left out on a page among a transaction's changes. */
record LeftOutLinks(Turn turn, Changes changes) {

    void record(Outcome.Read read) {
        if (read.leftOut() != null) record(read.document().url(), read.leftOut());
    }

    void record(WebUrl page, List<LeftOut> links) {
        Plan plan = turn.plan();
        for (LeftOut link : links) {
            if (!isInScope(link.url(), page)) continue;
            if (plan.checking()) {
                // A check keeps no rows, and reports its alerts as problems.
                String message = "%s is left out, since %s (allowAction would follow it)";
                turn.alert(new Alert(Alert.Kind.SKIPPED, message.formatted(link.url(), link.reason())));
                return;
            }
            changes.leftOut().add(new LeftOutTable.Row(plan.run(), turn.unit().id(), page, link));
        }
    }

    /** A link that would not have been followed anyway is not worth the user's attention. */
    private boolean isInScope(WebUrl link, WebUrl page) {
        Plan plan = turn.plan();
        if (!(plan.job().recipe() instanceof Recipe.Pages)) {
            return !plan.bounds().excludes(link);
        }
        boolean onSite = link.host().equals(page.host())
                || link.host().equals(turn.unit().seed().host())
                || plan.bounds().allows(link.host());
        return onSite && plan.bounds().admits(link);
    }
}
