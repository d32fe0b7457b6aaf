package dev.amble.frontier.kind.check;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.api.CheckReport;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.Decision;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;

/**
 * Reads a job's first page and the page behind its first entry, and only reports what it found.
 *
 * @param checked the policy of a real run of the job
 */
@Internal
public record CheckPolicy(JobPolicy<?> checked) implements JobPolicy<CheckReport> {
    @Override
    public Class<CheckReport> stateType() {
        return CheckReport.class;
    }

    @Override
    public CheckReport initialState() {
        return new CheckReport(List.of(), List.of());
    }

    @Override
    public Decision<CheckReport> decide(CheckReport state, UnitFacts unit, Event event) {
        var report = new CheckReportBuilder(state);
        List<JobEffect> effects = List.of();
        if (event instanceof Event.Started) {
            effects = List.of(new JobEffect.Start(seedErrand(unit.plan(), unit.seed())));
        } else if (event instanceof Event.Read read) {
            Finding finding = read.read().finding();
            report.add(finding, read.read().document().url());
            if (finding instanceof Finding.Listing listing) effects = firstEntryPage(listing, read.errand());
        } else if (event instanceof Event.Failed failed) {
            report.addProblem(failed.errand().url(), failed.failure().why().detail());
        } else if (event instanceof Event.Drained) {
            effects = List.of(new JobEffect.Finish("checked"));
        }
        return new Decision<>(report.build(), effects);
    }

    @Override
    public long room(CheckReport state, UnitFacts unit, Track track) {
        return 0;
    }

    @Override
    public boolean mayRedirect(CheckReport state, UnitFacts unit, Errand errand, WebUrl target) {
        return true;
    }

    @Override
    public Errand seedErrand(Plan plan, WebUrl seed) {
        return checked.seedErrand(plan, seed);
    }

    @Override
    public Reading reading(Plan plan, Journey journey) {
        return checked.reading(plan, journey);
    }

    /** Only a records job has selectors that its page's scripts could satisfy. */
    @Override
    public boolean needsBrowser(Plan plan, Finding finding) {
        return plan.job().recipe() instanceof Recipe.Records && checked.needsBrowser(plan, finding);
    }

    @Override
    public boolean mustSave(Plan plan) {
        return false;
    }

    private static List<JobEffect> firstEntryPage(Finding.Listing listing, Errand listPage) {
        return listing.entries().stream()
                .filter(entry -> entry.link() != null && entry.problems().isEmpty())
                .limit(1)
                .<JobEffect>map(entry -> new JobEffect.Start(new Errand(
                        requireNonNull(entry.link()), new Purpose.Fields(listing.list(), listPage.key(), entry, null))))
                .toList();
    }
}
