package dev.amble.frontier.task;

import dev.amble.common.Internal;
import dev.amble.common.action.ActionGuard;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import java.util.Optional;

/** Decides whether a redirect leads to an action link, such as one that signs out or deletes. */
@Internal
public record ActingRedirects(ActionGuard guard, WebUrl seed) {

    /** A seed may redirect to a doubtful action. A seed that itself looks like an action may redirect anywhere. */
    public Optional<LeftOut> judge(Errand errand, WebUrl target) {
        if (errand.url().equals(seed)) {
            var lenient = new ActionGuard(new ActionRules(false, guard.rules().allowed()));
            return lenient.redirect(seed).isPresent() ? Optional.empty() : lenient.redirect(target);
        }
        return errand.request().wants() == Request.Wants.IMAGE ? guard.resource(target) : guard.redirect(target);
    }
}
