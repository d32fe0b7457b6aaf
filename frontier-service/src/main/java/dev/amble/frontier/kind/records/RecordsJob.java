package dev.amble.frontier.kind.records;

import dev.amble.common.job.Cooldown;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Template;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.time.Duration;
import java.util.Optional;

/** What a records job's settings mean for its errands. */
record RecordsJob(Plan plan) {
    ListSpec top() {
        return ((Recipe.Records) plan.job().recipe()).list();
    }

    ListSpec list(String name) {
        return top().find(name).orElseThrow();
    }

    Errand firstPage(WebUrl seed) {
        ListSpec top = top();
        String body = top.body() == null
                ? null
                : Template.withDays(
                        top.body(), plan.startedAt().atZone(plan.job().zone()));
        return new Errand(
                Request.of(seed, top.method(), body, null, Tier.CRAWL), new Purpose.Listing(top.name(), null, 0, 0));
    }

    /** The pause between the entries of the top list, where they run one after another. */
    Optional<Duration> pauseBetweenEntries() {
        return Optional.ofNullable(plan.job().cooldown())
                .filter(cooldown -> cooldown.per() == Cooldown.Per.ITEM)
                .map(Cooldown::pause);
    }

    static Track trackOf(Errand errand) {
        Purpose purpose = errand.purpose();
        if (purpose instanceof Purpose.Listing listing) return listing.parent() == null ? Track.PAGES : Track.NESTED;
        return purpose instanceof Purpose.Fields fields && fields.parent() != null ? Track.NESTED : Track.ENTRIES;
    }
}
