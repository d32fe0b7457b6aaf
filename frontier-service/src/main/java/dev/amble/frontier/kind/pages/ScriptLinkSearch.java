package dev.amble.frontier.kind.pages;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reason;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;

/** Sends pages whose pagers or rows call a script to the browser, for as long as that finds links. */
record ScriptLinkSearch(DecisionBuilder<PagesState> decision) {
    private static final int IDLE_RENDERS_TO_STOP = 3;

    void request(Document page, int depth) {
        if (decision.plan().job().recipe().render() == Recipe.Render.NEVER) {
            leaveOut(page.url(), "`--render auto` presses them");
        } else {
            decision.add(new JobEffect.Enqueue(
                    Track.FEEDS, Errand.toPage(page.url(), null, new Purpose.FindLinks(page, depth))));
        }
    }

    void admit(Purpose.FindLinks search) {
        if (decision.state().idleLinkSearches < IDLE_RENDERS_TO_STOP) {
            decision.add(JobEffect.Admit.NOW);
        } else {
            leaveOut(search.page().url(), "the browser found no link behind those of the last pages");
        }
    }

    /** Returns the links to follow. */
    List<WebUrl> ended(Purpose.FindLinks search, Finding finding) {
        if (!(finding instanceof Finding.Page found)) {
            failed(search, new Reason(Reason.Cause.CONTENT, "the page is too large for the browser"));
            return List.of();
        }
        PagesState state = decision.state();
        state.idleLinkSearches = found.links().isEmpty() ? state.idleLinkSearches + 1 : 0;
        if (found.links().isEmpty()) leaveOut(search.page().url(), "pressing them gave no link");
        if (found.scriptLinks()) leaveOut(search.page().url(), "the browser stopped before the end of its list");
        return found.links();
    }

    void failed(Purpose.FindLinks search, Reason why) {
        decision.state().idleLinkSearches++;
        leaveOut(search.page().url(), why.detail());
    }

    private void leaveOut(WebUrl page, String why) {
        decision.leaveOut(page, Rule.LINK_SCRIPT, page, "it has controls that call a script; " + why);
    }
}
