package dev.amble.frontier.run;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobText;
import dev.amble.common.job.Recipe;
import dev.amble.common.service.ServiceSettings;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.alert.Alerts;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.ring.Starter;
import dev.amble.frontier.unit.NewUnits;
import dev.amble.frontier.unit.RunSeeds;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Creates runs from submitted jobs and seeds, one for each request id. */
@Component
public final class Intake {
    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);
    private static final String ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

    private final Random random = new SecureRandom();
    private final Db db;
    private final TransactionTemplate transaction;
    private final NewUnits units;
    private final RepeatedSeeds repeats;
    private final ReusedRequestIds reusedIds;
    private final ReplaySources replays;
    private final SessionTable sessions;
    private final RunDocuments documents;
    private final Alerts alerts;
    private final Starter starter;
    private final Clock clock;
    private final boolean local;

    Intake(
            Db db,
            TransactionTemplate transaction,
            NewUnits units,
            RepeatedSeeds repeats,
            ReusedRequestIds reusedIds,
            ReplaySources replays,
            SessionTable sessions,
            RunDocuments documents,
            Alerts alerts,
            Starter starter,
            Clock clock,
            ServiceSettings settings) {
        this.db = db;
        this.transaction = transaction;
        this.units = units;
        this.repeats = repeats;
        this.reusedIds = reusedIds;
        this.replays = replays;
        this.sessions = sessions;
        this.documents = documents;
        this.alerts = alerts;
        this.starter = starter;
        this.clock = clock;
        this.local = settings.local();
    }

    /** @param warning present if the run is an earlier one, which another request made under the same id */
    @Internal
    public record Submission(String run, Optional<String> warning) {}

    /** For the API. An invalid job throws {@link InvalidJobException}. */
    public String submit(String message) {
        return submit(JobText.of(message));
    }

    public String submit(JobText message) {
        return accept(message).run();
    }

    @Internal
    public Submission accept(JobText message) {
        SeedMessage seed = SeedMessage.of(message);
        String requestId = seed.usableRequestId().orElse(null);
        return runFor(requestId)
                .map(run -> new Submission(run, differenceFrom(run, seed)))
                .orElseGet(() -> new Submission(
                        start(seed.job(this::storedDocument, clock), seed.document(this::storedDocument), requestId),
                        Optional.empty()));
    }

    /** For the topic. An invalid job gives a run with the status {@code failed}. */
    public void receive(String message, String place) {
        receive(message, place, reason -> {});
    }

    /** {@code rejected} is told why a message starts nothing, unless it merely repeats an earlier one. */
    @Internal
    public void receive(String message, String place, Consumer<String> rejected) {
        SeedMessage seed = SeedMessage.of(JobText.of(message));
        Optional<String> earlier = seed.usableRequestId().flatMap(this::runFor);
        String requestId = seed.usableRequestId().orElse(place);
        try {
            Job job = seed.job(this::storedDocument, clock);
            if (job.options().out() != null && seed.storedName() == null) {
                throw new InvalidJobException(
                        "a job on a topic cannot have `out`; fetch its files with `amble export`");
            }
            if (earlier.isEmpty()) start(job, seed.document(this::storedDocument), requestId);
            else reusedIds.check(earlier.get(), job).ifPresent(rejected);
        } catch (InvalidJobException e) {
            String reason = requireNonNull(e.getMessage());
            refuse(requestId, null, reason, null);
            rejected.accept(reason);
        }
    }

    private Optional<String> differenceFrom(String run, SeedMessage seed) {
        try {
            return reusedIds.check(run, seed.job(this::storedDocument, clock));
        } catch (InvalidJobException e) {
            return Optional.of("this is the run that the requestId made earlier; as a new request it would be refused: "
                    + e.getMessage());
        }
    }

    public String start(Job job, @Nullable String requestId) {
        return start(job, null, requestId);
    }

    /** @param document that the job was read from, which is kept so that the run can be repeated */
    @Internal
    public String start(Job job, @Nullable String document, @Nullable String requestId) {
        return create(job, document, requestId, false);
    }

    /** A run that stores nothing and is announced nowhere. */
    public String startCheck(Job job) {
        return create(job.withSeeds(job.seeds().stream().limit(1).toList()), null, null, true);
    }

    /** Records a run that failed before it began. If {@code job} is given, its webhook is called. */
    public void refuse(String requestId, @Nullable Job job, String reason, @Nullable Alert alert) {
        String id = newId();
        Instant now = clock.instant();
        transaction.executeWithoutResult(status -> {
            int made = db.sql(
                            """
                    insert into run (id, request_id, job, spec, loopback, status, reason, started_at, resumed_at, ended_at)
                    values (?, ?, ?, ?::jsonb, ?, 'failed', ?, ?, ?, ?) on conflict (request_id) do nothing
                    """,
                            id,
                            requestId,
                            job == null ? null : job.name(),
                            job == null ? null : Db.jsonb(job.withoutSeedsAndSecrets()),
                            job != null && local && RunSeeds.of(job, now).anyOnLoopback(),
                            reason,
                            now,
                            now,
                            now)
                    .update();
            if (made == 0) return;
            if (alert != null) alerts.raise(id, null, alert);
            alerts.announce(id);
        });
    }

    /** Throws unless this installation can run the job. */
    public void admit(Job job) {
        if (job.options().out() != null && !local) {
            throw new InvalidJobException(
                    "only the local stack takes `out`; fetch a run's files with `amble watch RUN --out DIR`");
        }
        if (job.recipe() instanceof Recipe.Images images && images.cdp() != null && !local) {
            throw new InvalidJobException("only the local stack takes `cdp`, since a server cannot reach your Chrome");
        }
    }

    private String create(Job submitted, @Nullable String document, @Nullable String requestId, boolean checking) {
        Optional<ReplaySources.Source> replayed = replays.of(submitted);
        Job job = replayed.map(source -> source.replayOf(submitted)).orElse(submitted);
        admit(job);
        if (job.seeds().isEmpty()) throw new InvalidJobException("the job has no seeds; give at least one URL");
        String id = newId();
        Instant now = clock.instant();
        RunSeeds seeds =
                RunSeeds.of(job, replayed.map(ReplaySources.Source::asOf).orElse(now));
        String out = checking ? null : job.options().out();
        Duration maxTime = job.options().maxTime();
        transaction.executeWithoutResult(status -> {
            int made = db.sql(
                            """
                    insert into run (id, request_id, job, kind, spec, status, loopback, checking, out_dir, started_at, resumed_at, deadline)
                    values (?, ?, ?, ?, ?::jsonb, 'running', ?, ?, ?, ?, ?, ?) on conflict (request_id) do nothing
                    """,
                            id,
                            requestId,
                            checking ? null : job.name(),
                            job.recipe().kind(),
                            Db.jsonb(job.withoutSeedsAndSecrets()),
                            local && seeds.anyOnLoopback(),
                            checking,
                            out == null ? null : out.replace("{run}", id),
                            now,
                            now,
                            maxTime == null ? null : now.plus(maxTime))
                    .update();
            if (made == 0) return;
            sessions.open(id, job);
            if (document != null) documents.keep(id, document, job);
            units.create(id, seeds, job.cooldown() != null, now);
            replayed.ifPresentOrElse(
                    source -> replays.attach(id, source),
                    () -> repeats.warning(id, seeds.urls(), now).ifPresent(warning -> alerts.note(id, warning)));
            // A stored session is newer than the cookie file, since the site has renewed it.
            Optional.ofNullable(SessionTable.isKept(job) ? null : job.access().cookies())
                    .flatMap(file -> UnusedCookies.warning(file, seeds.urls(), now))
                    .ifPresent(warning -> alerts.note(id, warning));
            LOG.atInfo()
                    .addKeyValue("run", id)
                    .log("Run {} starts with {} seeds", id, seeds.urls().size());
        });
        starter.wake();
        return runFor(requestId).orElse(id);
    }

    private Optional<String> runFor(@Nullable String requestId) {
        if (requestId == null) return Optional.empty();
        return db.sql("select id from run where request_id = ?", requestId)
                .query(String.class)
                .optional();
    }

    private Optional<String> storedDocument(String name) {
        return db.sql("select document from job where name = ?", name)
                .query(String.class)
                .optional();
    }

    private String newId() {
        var id = new StringBuilder();
        random.ints(10, 0, ID_LETTERS.length()).forEach(letter -> id.append(ID_LETTERS.charAt(letter)));
        return id.toString();
    }
}
