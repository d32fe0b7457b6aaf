package dev.amble.frontier.schedule;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.frontier.run.Intake;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores, lists and removes jobs. The marks and validators of a job's name remain after the job is removed. */
@Component
public final class StoredJobs {
    private final JobTable table;
    private final TransactionTemplate transaction;
    private final Intake intake;
    private final Clock clock;

    StoredJobs(JobTable table, TransactionTemplate transaction, Intake intake, Clock clock) {
        this.table = table;
        this.transaction = transaction;
        this.intake = intake;
        this.clock = clock;
    }

    /** Replaces a job of the same name. */
    public StoredJob add(String document) {
        Job job = JobParser.parse(document, clock);
        intake.admit(job);
        String name = job.name();
        if (name == null) {
            throw new InvalidJobException("a stored job needs a name; add a line such as `name: notices`");
        }
        return requireNonNull(transaction.execute(status -> {
            StoredJob stored = table.findById(name).orElseGet(() -> new StoredJob(name));
            stored.redefine(job, document, clock.instant());
            return table.save(stored);
        }));
    }

    public List<StoredJob> list() {
        return table.findAll().stream()
                .sorted(Comparator.comparing(StoredJob::name))
                .toList();
    }

    @Internal
    public Optional<StoredJob> find(String name) {
        // The table locks the row that it finds.
        return requireNonNull(transaction.execute(status -> table.findById(name)));
    }

    /** Suspends the job's schedule, or lets it go on. A run that has begun is left alone. */
    @Internal
    public Optional<StoredJob> setPaused(String name, boolean paused) {
        return requireNonNull(transaction.execute(status -> {
            Optional<StoredJob> job = table.findById(name);
            job.ifPresent(found -> found.setPaused(paused, clock.instant()));
            return job;
        }));
    }

    public boolean remove(String name) {
        return requireNonNull(transaction.execute(status -> {
            Optional<StoredJob> job = table.findById(name);
            job.ifPresent(table::delete);
            return job.isPresent();
        }));
    }
}
