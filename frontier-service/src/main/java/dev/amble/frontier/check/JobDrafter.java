package dev.amble.frontier.check;

import dev.amble.common.Internal;
import dev.amble.common.api.NextSteps;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.MendReport;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Finding;
import dev.amble.common.text.Json;
import dev.amble.frontier.kind.inspection.InspectionPolicy;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Answers {@code amble draft} and {@code amble mend}, each by a trial run. */
@Component
@Internal
public final class JobDrafter {
    private static final int MOST_EXAMPLES = 10;
    private static final int LONGEST_EXAMPLE = 300;

    private final TrialRuns trials;
    private final GoodRecords records;
    private final Clock clock;

    JobDrafter(TrialRuns trials, GoodRecords records, Clock clock) {
        this.trials = trials;
        this.records = records;
        this.clock = clock;
    }

    /** @param document a URL, or a job with one seed and whatever its requests need, such as a session */
    public DraftReport draft(String document, List<String> examples) {
        boolean bareUrl = document.strip().matches("(?i)https?://\\S+");
        Job job = JobParser.parse(bareUrl ? Json.write(Map.of("seeds", document.strip())) : document, clock);
        if (job.seeds().size() != 1) throw new InvalidJobException("a draft starts from one URL; give only the list's");
        if (examples.size() > MOST_EXAMPLES
                || examples.stream().anyMatch(text -> text.isBlank() || text.length() > LONGEST_EXAMPLE)) {
            throw new InvalidJobException(
                    "give up to %d examples, each a value of 1 to %d characters as the page shows it"
                            .formatted(MOST_EXAMPLES, LONGEST_EXAMPLE));
        }
        var inquiry = new Inquiry.Draft(job.name(), examples);
        return inJobsOrder(inspect(job, inquiry, Finding.Inspected::draft, why -> DraftReport.none(withNextStep(why))));
    }

    private static String withNextStep(String problem) {
        return NextSteps.after(problem).map(step -> problem + ". " + step).orElse(problem);
    }

    /** The trial's state is stored as jsonb, which forgets the order of the records' fields. */
    private DraftReport inJobsOrder(DraftReport report) {
        if (report.yaml() == null) return report;
        List<FieldSpec> fields = ((Recipe.Records)
                        JobParser.parse(report.yaml(), clock).recipe())
                .list()
                .fields();
        List<ObjectNode> records = new ArrayList<>();
        for (ObjectNode stored : report.records()) {
            ObjectNode record = Json.MAPPER.createObjectNode();
            fields.forEach(field -> record.set(field.name(), stored.get(field.name())));
            records.add(record);
        }
        return new DraftReport(report.yaml(), records, report.otherLists(), report.notes(), null);
    }

    public MendReport mend(String document) {
        Job job = JobParser.parse(document, clock);
        if (!(job.recipe() instanceof Recipe.Records recipe)) {
            throw new InvalidJobException("only a records job has selectors to mend");
        }
        List<Inquiry.Known> known = job.name() == null
                ? List.of()
                : records.of(job.name(), recipe.list(), job.seeds().get(0));
        if (known.isEmpty()) {
            return MendReport.none((job.name() == null
                            ? "the job has no name, so it has no stored records"
                            : "job " + job.name() + " has no stored records")
                    + " to confirm a repair; `amble draft URL` writes a new job");
        }
        return inspect(
                job,
                new Inquiry.Mend(recipe.list(), recipe.render(), known),
                Finding.Inspected::mend,
                MendReport::none);
    }

    private <T> T inspect(
            Job job, Inquiry inquiry, Function<Finding.Inspected, @Nullable T> answer, Function<String, T> none) {
        TrialRuns.Trial<InspectionPolicy.State> trial =
                trials.run(job.withRecipe(new Recipe.Inspection(inquiry)), InspectionPolicy.State.class);
        return trial.state()
                .map(InspectionPolicy.State::answer)
                .map(answer)
                .orElseGet(() -> none.apply(trial.state()
                        .map(InspectionPolicy.State::failure)
                        .orElse(String.join("; ", trial.problems()))));
    }
}
