package dev.amble.frontier.ring;

import dev.amble.common.Internal;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Reason;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.backlog.Backlog;
import dev.amble.frontier.backlog.Claims;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Tasks;
import dev.amble.frontier.task.Wait;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Tally;
import dev.amble.frontier.unit.Track;
import dev.amble.frontier.unit.Unit;
import java.time.Instant;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * One unit's part of the ring's transaction. It carries out the effects of the unit's policy; new links and tasks are
 * written together at the end.
 */
public final class Turn {
    /** These were never tried, so they do not count towards the share of failures that raises an alert. */
    private static final Set<Reason.Cause> NOT_FAILURES =
            EnumSet.of(Reason.Cause.ROBOTS, Reason.Cause.SCOPE, Reason.Cause.TRAP, Reason.Cause.CONTENT);

    private final Plan plan;
    private final Unit unit;
    private final PendingWrites writes;
    private final RingTables tables;
    private boolean alerted;

    Turn(Plan plan, Unit unit, PendingWrites writes, RingTables tables) {
        this.plan = plan;
        this.unit = unit;
        this.writes = writes;
        this.tables = tables;
    }

    public Plan plan() {
        return plan;
    }

    public Unit unit() {
        return unit;
    }

    public Tally tally() {
        return unit.tally();
    }

    public Cursors cursors() {
        return unit.cursors();
    }

    public Instant now() {
        return writes.now();
    }

    /** Adds an errand to the backlog, unless the unit has seen it before. */
    public void enter(Track track, Errand errand) {
        enter(track, errand, errand.key());
    }

    /** The same under another key, for an errand that may have to be added a second time. It is still fetched once. */
    public void enter(Track track, Errand errand, UUID key) {
        writes.offers().add(new Backlog.Offer(unit, track, key, errand));
    }

    /** Makes a task at once, bypassing the backlog and the visited set. */
    public void start(Errand errand) {
        open(Journey.of(errand, null, null), null);
    }

    /** Returns false when the run already has the item. */
    public boolean save(Catch item) {
        boolean saved = tables.items().save(plan, unit.id(), item);
        if (saved) tally().saved++;
        return saved;
    }

    /**
     * Counts the item now, and saves it with the other items of the transaction. The count is corrected if it is a
     * duplicate.
     */
    public void saveWithOthers(Catch item) {
        tally().saved++;
        writes.items().add(new Items.Entry(plan, unit.id(), item));
    }

    /** Names the stored fields of a record's item, and notes the page that they were read from. */
    @Internal
    public BodyRef bodyOfRecord(UUID item, ObjectNode fields, BodyRef page) {
        return writes.records().bodyOf(item, fields, page);
    }

    /** Saves a file that belongs to other items. It does not count as saved. */
    @Internal
    public void attach(Catch file) {
        tables.items().save(plan, unit.id(), file);
    }

    void withdraw(UUID item) {
        if (tables.items().withdraw(plan, unit.id(), item)) tally().saved--;
    }

    /** Claims these keys for the run, and returns those that no unit had claimed before. */
    public Set<UUID> claim(Collection<UUID> keys) {
        return tables
                .claims()
                .make(keys.stream().map(key -> new Claims.Claim(unit, key)).toList())
                .stream()
                .map(Claims.Claim::key)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Those of these keys that the unit sees for the first time. */
    public Set<UUID> firstSeen(Collection<UUID> keys) {
        UnaryOperator<UUID> ownKey = key -> Digests.key("seen " + unit.id(), key.toString());
        Set<UUID> claimed = claim(keys.stream().map(ownKey).toList());
        return keys.stream()
                .filter(key -> claimed.contains(ownKey.apply(key)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Records why an errand was given up, so that {@code amble retry} can try it again. */
    public void skip(Errand errand, Reason why) {
        boolean failure = !NOT_FAILURES.contains(why.cause());
        tally().skipped++;
        if (failure) tally().failed++;
        writes.skips().add(new SkipTable.Skip(plan.run(), unit.id(), errand, why, failure));
    }

    void leaveOut(WebUrl page, LeftOut link) {
        if (!plan.checking()) writes.leftOut().add(new LeftOutTable.Row(plan.run(), unit.id(), page, link));
    }

    public void alert(Alert alert) {
        alerted = true;
        tables.alerts().raise(plan.run(), unit.id(), alert);
    }

    public boolean alerted() {
        return alerted;
    }

    public void note(String text) {
        tables.alerts().note(plan.run(), text);
    }

    public void browserWorked(Attempts.Phase phase, Instant from, Instant until) {
        tables.attempts().span(unit.id(), phase, from, until);
    }

    private void open(Journey journey, @Nullable Wait wait) {
        tally().openTasks++;
        if (journey.queue() != null) cursors().opened(journey.queue());
        writes.placed().add(Tasks.Placed.after(wait, null, plan.run(), unit.id(), journey));
    }

    /** A link that has left the backlog. Its policy starts it, or deals with it some other way. */
    public final class Admission {
        private final Journey journey;
        private final int queue;

        Admission(Journey journey, int queue) {
            this.journey = journey;
            this.queue = queue;
        }

        Track track() {
            return cursors().trackOf(queue);
        }

        public Errand errand() {
            return journey.errand();
        }

        public void start(@Nullable Wait after) {
            open(journey, after);
        }

        /** Skips the link and frees its claim, in case it is added again under another key. */
        public void decline(Reason why) {
            giveUpClaim();
            skip(errand(), why);
        }

        void giveUpClaim() {
            tables.claims().giveUp(new Claims.Claim(unit, errand().key()));
        }
    }
}
