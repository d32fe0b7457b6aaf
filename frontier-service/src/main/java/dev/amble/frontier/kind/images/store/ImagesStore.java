package dev.amble.frontier.kind.images.store;

import dev.amble.common.message.Finding;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.images.learn.RuleCache;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.kind.images.CandidateState;
import dev.amble.frontier.kind.images.ImageQuery;
import dev.amble.frontier.kind.images.ImageWrite;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.ring.Attempts;
import dev.amble.frontier.ring.Turn;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers an images unit's queries and makes its writes, within the ring's transaction. */
record ImagesStore(
        Turn turn,
        CandidateTable candidates,
        PictureTable pictures,
        FileCounters counters,
        RuleCache rules,
        Items items,
        KnownCopies copies)
        implements KindStore {
    @Override
    public Event.Answered answer(Query<?> asked) {
        if (asked instanceof ImageQuery.LookUpPage query) {
            List<UUID> keys = query.shown().keys();
            return query.answered(new ImageQuery.LookUpPage.Answer(
                    candidates.met(unit(), keys),
                    collected(keys),
                    turn.firstSeen(query.links()).size(),
                    turn.firstSeen(query.shown().offers())));
        }
        if (asked instanceof ImageQuery.FindCandidate query) {
            return query.answered(
                    candidates.find(unit(), query.key(), query.state()).map(this::withRules));
        }
        if (asked instanceof ImageQuery.FirstCandidates query) {
            return query.answered(candidates.first(unit(), query.state(), query.most()));
        }
        if (asked instanceof ImageQuery.CandidatesToRenew query) {
            return query.answered(Stream.of(CandidateState.HELD, CandidateState.WAITING)
                    .flatMap(state -> candidates.first(unit(), state, Finding.MOST_LINKS).stream())
                    .toList());
        }
        if (asked instanceof ImageQuery.LoadRules query) return query.answered(withRules(query.climb()));
        if (asked instanceof ImageQuery.CountCandidates query) return query.answered(candidates.count(unit()));
        var query = (ImageQuery.FindDuplicates) asked;
        return query.answered(duplicates(query.save().file()));
    }

    @Override
    public void write(JobEffect.Write write) {
        if (write instanceof ImageWrite.AddCandidates add) {
            candidates.add(unit(), add.climbs(), add.state());
        } else if (write instanceof ImageWrite.UpdateCandidate update) {
            candidates.update(unit(), update.climb(), update.state(), update.sha256());
        } else if (write instanceof ImageWrite.RetireCover retire) {
            candidates.retire(unit(), retire.key(), retire.keyAsCover());
        } else if (write instanceof ImageWrite.ReopenCandidates reopen) {
            candidates.reopen(unit(), reopen.sha256());
        } else if (write instanceof ImageWrite.RememberCopy copy) {
            copies.keep(new KnownCopies.Key(copy.job(), copy.candidate()), copy.file());
        } else if (write instanceof ImageWrite.ForgetCopies forget) {
            copies.forget(forget.job(), forget.sha256());
        } else if (write instanceof ImageWrite.ChangeRules change) {
            if (turn.plan().replays().isEmpty()) rules.change(change.thumbnail(), change.changes());
        } else if (write instanceof ImageWrite.RecordPictures record) {
            pictures.write(turn.plan().run(), unit(), record.rows(), record.replace());
        } else if (write instanceof ImageWrite.RecordWithdrawal withdrawal) {
            pictures.withdraw(unit(), withdrawal.sha256(), withdrawal.rule(), withdrawal.reason());
        } else if (write instanceof ImageWrite.AdvanceCounter) {
            counters.advance(turn.plan());
        } else if (write instanceof ImageWrite.ScrollTime time) {
            turn.browserWorked(Attempts.Phase.SCROLL, time.from(), time.until());
        } else {
            var time = (ImageWrite.ClickTime) write;
            turn.browserWorked(Attempts.Phase.REVEAL, time.from(), time.until());
        }
    }

    private Set<UUID> collected(List<UUID> keys) {
        List<KnownCopies.Key> ofJob = turn.plan().recallsAs().stream()
                .flatMap(job -> keys.stream().map(key -> new KnownCopies.Key(job, key)))
                .toList();
        return copies.find(ofJob).keySet().stream().map(KnownCopies.Key::key).collect(Collectors.toSet());
    }

    private ImageQuery.FindDuplicates.Answer duplicates(Try.File file) {
        return new ImageQuery.FindDuplicates.Answer(
                candidates.endedOn(unit(), file.sha256()),
                turn.plan()
                        .recallsAs()
                        .filter(job -> copies.holds(job, file.document().body()))
                        .isPresent(),
                items.shapedLike(unit(), file.picture()).stream()
                        .map(saved -> new ImageQuery.SavedPicture(saved.sha256(), saved.picture()))
                        .toList(),
                counters.next(turn.plan()));
    }

    private ImageQuery.WithRules withRules(Climb climb) {
        return new ImageQuery.WithRules(climb, rules.of(climb.candidate()));
    }

    private long unit() {
        return turn.unit().id();
    }
}
