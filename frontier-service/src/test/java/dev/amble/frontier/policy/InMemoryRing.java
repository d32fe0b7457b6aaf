package dev.amble.frontier.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.text.Json;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Wait;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Tally;
import dev.amble.frontier.unit.Track;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Runs one unit of a policy with collections in place of tables. Each public call stands for one transaction, so the
 * state goes through JSON between calls.
 */
public final class InMemoryRing<S> implements PolicyRunner.Edge {
    public static final Instant NOW = Instant.parse("2030-06-15T12:00:00Z");
    private static final int MOST_REQUESTS = 5000;

    public final Tally tally = new Tally();
    public final Map<UUID, Catch> items = new LinkedHashMap<>();
    public final List<Errand> requested = new ArrayList<>();
    public final List<JobEffect.Skip> skipped = new ArrayList<>();
    public final Map<String, String> leftOut = new LinkedHashMap<>();
    public final List<Alert> alerts = new ArrayList<>();
    public final Set<String> notes = new LinkedHashSet<>();
    public final List<Wait> waits = new ArrayList<>();
    public String stopReason;

    private final JobPolicy<S> policy;
    private final Plan plan;
    private final KindStore store;
    private final Cursors cursors = new Cursors();
    private final Map<Track, Deque<Errand>> backlog = new EnumMap<>(Track.class);
    private final List<OpenTask> open = new ArrayList<>();
    private final Set<UUID> visited = new HashSet<>();
    private final Set<UUID> claimed = new HashSet<>();
    private final Set<UUID> seen = new HashSet<>();
    private String storedState;
    private OpenTask admitted;
    private Errand retried;

    /** What a site answers: the events that a render sends ahead, if any, and then a read or a failure. */
    public interface Site {
        List<Event> answer(Errand errand);
    }

    /** @param track null for a task that did not come from the backlog */
    private record OpenTask(Errand errand, Track track) {}

    public InMemoryRing(JobPolicy<S> policy, String job, Function<InMemoryRing<S>, KindStore> store) {
        Job parsed = JobParser.parse(job, Clock.fixed(NOW, ZoneOffset.UTC));
        this.policy = policy;
        this.plan = new Plan(UUID.randomUUID().toString(), parsed, Bounds.of(parsed.scope()), NOW, false, false, false);
        this.store = store.apply(this);
        this.storedState = Json.write(policy.initialState());
        transaction(List.of(new Event.Started()));
    }

    /** Answers the tasks in the order in which they were made. */
    public InMemoryRing<S> crawl(Site site) {
        while (stopReason == null) transaction(site.answer(close(0)));
        return this;
    }

    /** Answers the tasks in any order and in batches of any size, and delivers some answers again. */
    public InMemoryRing<S> crawl(Site site, Random random) {
        List<Event> delivered = new ArrayList<>();
        while (stopReason == null) {
            List<Event> batch = new ArrayList<>();
            for (int left = 1 + random.nextInt(4); left > 0 && !open.isEmpty(); left--) {
                batch.addAll(site.answer(close(random.nextInt(open.size()))));
            }
            delivered.addAll(batch);
            while (random.nextInt(4) == 0) batch.add(delivered.get(random.nextInt(delivered.size())));
            transaction(batch);
        }
        return this;
    }

    /** As {@code amble retry}. */
    public InMemoryRing<S> retry() {
        stopReason = null;
        alerts.clear();
        List<Event> events = skipped.stream()
                .<Event>map(skip -> new Event.Retried(skip.errand()))
                .toList();
        skipped.clear();
        tally.skipped = 0;
        transaction(events);
        return this;
    }

    public Plan plan() {
        return plan;
    }

    public List<String> requestedPaths() {
        return requested.stream().map(errand -> Answers.path(errand.url())).toList();
    }

    public List<String> savedPaths() {
        return items.values().stream().map(item -> Answers.path(item.url())).toList();
    }

    public List<String> skippedPaths() {
        return skipped.stream().map(skip -> Answers.path(skip.errand().url())).toList();
    }

    public boolean save(Catch item) {
        boolean isNew = items.putIfAbsent(item.id(), item) == null;
        if (isNew) tally.saved++;
        return isNew;
    }

    public Set<UUID> firstSeen(Collection<UUID> keys) {
        return keys.stream().filter(seen::add).collect(Collectors.toSet());
    }

    @Override
    public UnitFacts facts() {
        return new UnitFacts(plan, Answers.url("/"), NOW, UnitFacts.Counts.of(tally), cursors.all(), !alerts.isEmpty());
    }

    @Override
    public Event.Answered answer(Query<?> asked) {
        if (asked instanceof Query.FirstSeen query) return query.answered(firstSeen(query.keys()));
        return asked instanceof Query.FirstClaim query ? query.answered(claimed.add(query.key())) : store.answer(asked);
    }

    @Override
    public void carryOut(JobEffect effect) {
        if (effect instanceof JobEffect.Enqueue enqueue) {
            if (visited.add(enqueue.key())) enqueue(enqueue.track(), enqueue.errand());
        } else if (effect instanceof JobEffect.Start start) {
            start(new OpenTask(start.errand(), null));
        } else if (effect instanceof JobEffect.Admit admit) {
            if (admit.after() != null) waits.add(admit.after());
            start(admitted);
        } else if (effect instanceof JobEffect.Decline decline) {
            claimed.remove(admitted.errand().key());
            carryOut(new JobEffect.Skip(admitted.errand(), decline.why()));
        } else if (effect instanceof JobEffect.GiveUpClaim) {
            claimed.remove(admitted.errand().key());
        } else if (effect instanceof JobEffect.LeaveOut leave) {
            leftOut.put(Answers.path(leave.link().url()), leave.link().rule());
        } else if (effect instanceof JobEffect.Requeue requeue) {
            claimed.remove(retried.key());
            enqueue(requeue.track(), retried);
        } else if (effect instanceof JobEffect.Claim claim) {
            claimed.add(claim.key());
        } else if (effect instanceof JobEffect.Save save) {
            save(save.item());
        } else if (effect instanceof JobEffect.SaveInBatch save) {
            save(save.item());
        } else if (effect instanceof JobEffect.Attach attach) {
            items.putIfAbsent(attach.file().id(), attach.file());
        } else if (effect instanceof JobEffect.Withdraw withdraw) {
            if (items.remove(withdraw.item()) != null) tally.saved--;
        } else if (effect instanceof JobEffect.Skip skip) {
            tally.skipped++;
            skipped.add(skip);
        } else if (effect instanceof JobEffect.Count count) {
            count.addTo(tally);
        } else if (effect instanceof JobEffect.Raise raise) {
            alerts.add(raise.alert());
        } else if (effect instanceof JobEffect.Note note) {
            notes.add(note.text());
        } else if (effect instanceof JobEffect.Finish finish) {
            stopReason = finish.reason();
        } else {
            store.write((JobEffect.Write) effect);
        }
    }

    private void transaction(List<Event> events) {
        var runner = new PolicyRunner<>(policy, Json.read(storedState, policy.stateType()), this);
        events.forEach(event -> handle(runner, event));
        do {
            handle(runner, new Event.Idle());
        } while (admitLinks(runner));
        if (open.isEmpty()) {
            handle(runner, new Event.Drained());
            assertThat(stopReason).as("a drained unit finishes").isNotBlank();
        }
        storedState = Json.write(runner.state());
    }

    private void handle(PolicyRunner<S> runner, Event event) {
        if (event instanceof Event.Retried retry) retried = retry.errand();
        S given = runner.state();
        String before = Json.write(given);
        runner.handle(event);
        assertThat(Json.write(given))
                .as("a policy leaves its arguments unchanged")
                .isEqualTo(before);
    }

    private boolean admitLinks(PolicyRunner<S> runner) {
        List<OpenTask> next = new ArrayList<>();
        backlog.forEach((track, links) -> {
            for (long room = policy.room(runner.state(), facts(), track);
                    room > 0 && next.size() < 8 && !links.isEmpty();
                    room--) {
                next.add(new OpenTask(links.pop(), track));
            }
        });
        next.forEach(link -> cursors.read(queue(link.track()), 0));
        for (OpenTask link : next) {
            admitted = link;
            if (claimed.add(link.errand().key())) handle(runner, new Event.Admitted(link.errand(), link.track()));
        }
        return !next.isEmpty();
    }

    private void enqueue(Track track, Errand errand) {
        backlog.computeIfAbsent(track, any -> new ArrayDeque<>()).add(errand);
        cursors.append(queue(track), 1);
    }

    private void start(OpenTask task) {
        assertThat(requested).as("a unit ends").hasSizeLessThan(MOST_REQUESTS);
        requested.add(task.errand());
        open.add(task);
        if (task.track() != null) cursors.opened(queue(task.track()));
    }

    private Errand close(int index) {
        OpenTask task = open.remove(index);
        if (task.track() != null) cursors.closed(queue(task.track()));
        return task.errand();
    }

    private int queue(Track track) {
        return cursors.queueOf(Answers.url("/").host(), track);
    }
}
