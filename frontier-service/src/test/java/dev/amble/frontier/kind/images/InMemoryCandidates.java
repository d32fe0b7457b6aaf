package dev.amble.frontier.kind.images;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.images.learn.Rewrite;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.policy.Answers;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.InMemoryRing;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.policy.Query;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of an unnamed images job. */
final class InMemoryCandidates implements KindStore {
    final Map<String, PictureRow> pictures = new LinkedHashMap<>();

    private final InMemoryRing<?> ring;
    private final Map<UUID, Row> rows = new HashMap<>();
    private final List<Rewrite> rules = new ArrayList<>();

    private record Row(Climb climb, CandidateState state, String sha256) {}

    InMemoryCandidates(InMemoryRing<?> ring) {
        this.ring = ring;
    }

    @Override
    public Event.Answered answer(Query<?> asked) {
        if (asked instanceof ImageQuery.LookUpPage query) {
            Set<UUID> met =
                    query.shown().keys().stream().filter(rows::containsKey).collect(Collectors.toSet());
            return query.answered(new ImageQuery.LookUpPage.Answer(
                    met,
                    Set.of(),
                    ring.firstSeen(query.links()).size(),
                    ring.firstSeen(query.shown().offers())));
        }
        if (asked instanceof ImageQuery.FindCandidate query) {
            return query.answered(Optional.ofNullable(rows.get(query.key()))
                    .filter(row -> row.state() == query.state())
                    .map(row -> withRules(row.climb())));
        }
        if (asked instanceof ImageQuery.FirstCandidates query) {
            return query.answered(where(row -> row.state() == query.state())
                    .limit(query.most())
                    .toList());
        }
        if (asked instanceof ImageQuery.CandidatesToRenew query) {
            return query.answered(
                    where(row -> row.state() == CandidateState.HELD || row.state() == CandidateState.WAITING)
                            .toList());
        }
        if (asked instanceof ImageQuery.LoadRules query) return query.answered(withRules(query.climb()));
        if (asked instanceof ImageQuery.CountCandidates query) {
            return query.answered(new CandidateCounts(
                    count(CandidateState.WAITING),
                    count(CandidateState.HELD),
                    count(CandidateState.FETCHING),
                    count(CandidateState.CLICK),
                    count(CandidateState.CLICKING)));
        }
        var query = (ImageQuery.FindDuplicates) asked;
        Try.File file = query.save().file();
        List<ImageQuery.SavedPicture> otherSizes = ring.items.values().stream()
                .map(item -> new ImageQuery.SavedPicture(item.body().sha256(), ((Catch.Image) item.facts()).picture()))
                .filter(saved -> saved.picture().width() != file.picture().width())
                .toList();
        return query.answered(new ImageQuery.FindDuplicates.Answer(
                where(row -> file.sha256().equals(row.sha256())).toList(), false, otherSizes, 0));
    }

    @Override
    public void write(JobEffect.Write write) {
        if (write instanceof ImageWrite.AddCandidates add) {
            add.climbs()
                    .forEach(climb -> assertThat(rows.put(climb.key(), new Row(climb, add.state(), null)))
                            .isNull());
        } else if (write instanceof ImageWrite.UpdateCandidate update) {
            rows.replace(update.climb().key(), new Row(update.climb(), update.state(), update.sha256()));
        } else if (write instanceof ImageWrite.RetireCover retire) {
            rows.putIfAbsent(
                    retire.keyAsCover(), new Row(rows.remove(retire.key()).climb(), CandidateState.DROPPED, null));
        } else if (write instanceof ImageWrite.ReopenCandidates reopen) {
            rows.replaceAll((key, row) ->
                    reopen.sha256().equals(row.sha256()) ? new Row(row.climb(), CandidateState.WAITING, null) : row);
        } else if (write instanceof ImageWrite.RecordPictures record) {
            record.rows()
                    .forEach(row ->
                            pictures.merge(Answers.path(row.url()), row, (old, now) -> record.replace() ? now : old));
        } else if (write instanceof ImageWrite.ChangeRules change) {
            rules.addAll(change.changes().learned());
            rules.removeAll(change.changes().dropped());
        }
    }

    private ImageQuery.WithRules withRules(Climb climb) {
        return new ImageQuery.WithRules(climb, List.copyOf(rules));
    }

    private long count(CandidateState state) {
        return where(row -> row.state() == state).count();
    }

    private Stream<Climb> where(Predicate<Row> test) {
        return rows.values().stream().filter(test).map(Row::climb).sorted(Comparator.comparingLong(Climb::number));
    }
}
