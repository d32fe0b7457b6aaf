package dev.amble.frontier.ring;

import dev.amble.common.message.Attempt;
import dev.amble.common.message.Capture;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.store.BodyRef;
import dev.amble.frontier.capture.CaptureTable;
import dev.amble.frontier.capture.PackedBodyTable;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.task.Journey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The requests and captures that a batch of messages reports, to be written with one statement for each table. */
final class ReportedRequests {
    private final List<Attempts.Made> attempts = new ArrayList<>();
    private final List<CaptureTable.Row> captures = new ArrayList<>();
    private final List<PackedBodyTable.Copy> packed = new ArrayList<>();

    void add(LockedUnit locked, Attempt attempt, boolean revealing) {
        Plan plan = locked.plan();
        Capture capture = attempt.capture();
        boolean sent = plan.replays().isEmpty() && (capture == null || !capture.reused());
        if (sent) attempts.add(new Attempts.Made(locked.unit(), attempt, revealing));
        if (capture == null) return;
        if (!plan.checking()) captures.add(CaptureTable.Row.of(plan.run(), attempt, capture));
        BodyRef body = capture.body();
        if (sent && body != null) {
            capture.placeOfBody().ifPresent(place -> packed.add(new PackedBodyTable.Copy(body, place)));
        }
    }

    /** Keeps the page that the browser made, if this is the end of such a render. A replayed one keeps its date. */
    void addRendering(Plan plan, Journey journey, Found.Ended ended, Instant now) {
        if (plan.checking() || journey.beforeSnapshot().isEmpty()) return;
        if (!(ended.outcome() instanceof Outcome.Read read)) return;
        Instant date = ended.attempt() == null ? now : ended.attempt().startedAt();
        captures.add(
                CaptureTable.Row.of(plan.run(), journey.request(), new CaptureTable.Rendering(read.document(), date)));
    }

    void write(RingTables tables) {
        tables.attempts().record(attempts);
        tables.captures().add(captures);
        tables.packed().add(packed);
    }
}
