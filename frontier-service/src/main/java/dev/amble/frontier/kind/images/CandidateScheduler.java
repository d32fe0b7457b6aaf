package dev.amble.frontier.kind.images;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which candidates take a step. A candidate starts only while saved + active is under the limit. Passes over
 * the held and the waiting repeat until the counts stay the same, since one that ends frees a place for the next.
 */
@Internal
public final class CandidateScheduler {
    /** Enough to keep every lane busy. The rest wait, and profit from what these find out. */
    private static final int MOST_ACTIVE = 48;

    static final int CLICKS_FOR_A_RENDER = 200;

    private final DecisionBuilder<ImagesState> decision;

    /** What is done once the candidates have been counted. */
    public enum Stage {
        RESUME_HELD,
        START_WAITING,
        REPEAT_IF_CHANGED,
        START_CLICKING
    }

    CandidateScheduler(DecisionBuilder<ImagesState> decision) {
        this.decision = decision;
    }

    void begin() {
        decision.add(new ImageQuery.CountCandidates(Stage.RESUME_HELD, null));
    }

    void counted(Stage stage, @Nullable CandidateCounts before, CandidateCounts now) {
        switch (stage) {
            case RESUME_HELD -> stepThen(CandidateState.HELD, now.held(), Stage.START_WAITING, now, now);
            case START_WAITING ->
                stepThen(
                        CandidateState.WAITING,
                        Math.min(room(now), now.waiting()),
                        Stage.REPEAT_IF_CHANGED,
                        before,
                        now);
            case REPEAT_IF_CHANGED -> {
                if (now.equals(before)) {
                    breakDeadlock(now);
                } else {
                    counted(Stage.RESUME_HELD, null, now);
                }
            }
            case START_CLICKING -> {
                decision.state().inHand = now.active() + now.waiting();
                if (now.fetching() == 0) {
                    decision.state().renewal.begin().ifPresent(page -> decision.add(new JobEffect.Start(page)));
                }
                if (now.toClick() > 0 && now.fetching() + now.clicking() == 0) {
                    decision.add(new ImageQuery.FirstCandidates(CandidateState.CLICK, CLICKS_FOR_A_RENDER));
                }
            }
        }
    }

    void loaded(CandidateState state, List<Climb> climbs) {
        if (state == CandidateState.CLICK) {
            startClicking(climbs);
            return;
        }
        for (Climb climb : climbs) {
            // One that is still clicking when its render has ended had nothing behind it.
            decision.add(new ImageQuery.LoadRules(
                    state == CandidateState.CLICKING ? climb.after(new Try.Click(List.of())) : climb));
        }
    }

    private long room(CandidateCounts counts) {
        long underLimit = decision.plan().limit() - decision.unit().counts().saved() - counts.active();
        return Math.min(underLimit, MOST_ACTIVE - counts.held() - counts.fetching());
    }

    /** When only held candidates are left, each waits for a pattern that another of them was testing. */
    private void breakDeadlock(CandidateCounts counts) {
        boolean deadlock = counts.held() > 0 && counts.held() == counts.active();
        if (deadlock) decision.state().lessons.dismissProbers();
        stepThen(CandidateState.HELD, deadlock ? counts.held() : 0, Stage.START_CLICKING, null, counts);
    }

    private void stepThen(
            CandidateState state, long most, Stage next, @Nullable CandidateCounts before, CandidateCounts now) {
        if (most <= 0) {
            counted(next, before, now);
            return;
        }
        decision.add(new ImageQuery.FirstCandidates(state, most));
        decision.add(new ImageQuery.CountCandidates(next, before));
    }

    /** All the clicks that one page needs are made on one load of it. */
    private void startClicking(List<Climb> due) {
        Document page = due.get(0).page();
        List<Climb> batch = due.stream()
                .filter(climb -> climb.page().url().equals(page.url()))
                .toList();
        batch.forEach(climb -> decision.add(new ImageWrite.UpdateCandidate(climb, CandidateState.CLICKING)));
        decision.state().clicking.clickGained = false;
        List<WebUrl> shown =
                batch.stream().map(climb -> climb.candidate().shown()).toList();
        decision.add(new JobEffect.Start(Errand.toPage(page.url(), null, new Purpose.Click(page, shown))));
    }
}
