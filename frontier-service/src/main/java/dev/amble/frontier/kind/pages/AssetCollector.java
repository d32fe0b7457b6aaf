package dev.amble.frontier.kind.pages;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.text.Digests;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.item.FileNames;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.UnfollowedLinks;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;

/** Takes the style sheets, pictures, fonts and scripts that pages need: each once, from any host. */
record AssetCollector(DecisionBuilder<PagesState> decision) {
    private static final int DEEPEST_IMPORT = 8;

    void enqueue(List<WebUrl> assets, WebUrl neededBy, int depth) {
        for (WebUrl asset : assets) {
            if (decision.plan().bounds().excludes(asset)) {
                decision.add(new JobEffect.LeaveOut(neededBy, UnfollowedLinks.excluded(asset)));
            } else if (depth > DEEPEST_IMPORT) {
                decision.add(new JobEffect.LeaveOut(neededBy, UnfollowedLinks.tooDeep(asset, DEEPEST_IMPORT)));
            } else {
                Request request = Request.get(asset, neededBy, Tier.FILE, Request.Wants.ANYTHING);
                decision.add(new JobEffect.Enqueue(Track.FILES, new Errand(request, new Purpose.Asset(depth))));
            }
        }
    }

    void read(Event.Read event, Purpose.Asset asset) {
        Errand errand = event.errand();
        Document document = event.read().document();
        if (!(event.read().finding() instanceof Finding.File file)) {
            String why = event.read().finding() instanceof Finding.Unusable unusable ? unusable.why() : "not a file";
            decision.add(new JobEffect.Skip(errand, new Reason(Reason.Cause.CONTENT, why)));
            return;
        }
        enqueue(file.needs(), document.url(), asset.depth() + 1);
        if (event.known() != null && event.known().body().equals(document.body())) return;
        if (!document.url().equals(errand.url())) decision.add(new PageMemory.Redirect(errand.url(), document.url()));
        String declared = requireNonNullElse(document.contentType(), "");
        decision.add(new JobEffect.Attach(new Catch(
                Digests.key(decision.plan().run(), "asset", UrlKey.text(document.url())),
                0,
                document.url(),
                errand.request().referer(),
                document.body(),
                declared.startsWith(file.mediaType()) ? declared : file.mediaType(),
                new Catch.File("", "assets/" + FileNames.ofFile(document, "", file.extension())))));
    }
}
