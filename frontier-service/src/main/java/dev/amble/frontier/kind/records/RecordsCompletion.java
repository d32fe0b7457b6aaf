package dev.amble.frontier.kind.records;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.AlertRules;
import dev.amble.common.message.Document;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Ends a records unit: raises its alerts, and moves its mark only when nothing was missed. */
record RecordsCompletion(DecisionBuilder<RecordsState> decision) {
    void begin() {
        decision.plan().remembersAs().ifPresent(job -> decision.add(new RecordQuery.FillHistory(job)));
        decision.add(new RecordQuery.AlertEvidence(
                decision.unit().counts().invalid() > rules().maxInvalid(),
                decision.state().nested.suspect().stream()
                        .map(NestedLists.EmptyList::list)
                        .toList()));
    }

    void judgeFill(String job, List<FieldFill> history) {
        FillCounts counts = decision.state().fills;
        decision.state().fills = new FillCounts();
        List<FieldFill> fills = counts.addedTo(history, decision.plan().startedAt(), rules().minFill());
        fills.forEach(fill -> decision.add(new RecordWrite.SaveFill(job, fill)));
        List<FieldFill> collapsed =
                fills.stream().filter(fill -> fill.collapsed(rules().minFill())).toList();
        if (collapsed.isEmpty()) return;
        collapsed.forEach(fill -> decision.add(new RecordWrite.ForgetUnfilled(job, fill)));
        String fields = collapsed.stream()
                .map(fill -> "%s has a value in %d of the last %d records, and had one in %d of %d before"
                        .formatted(
                                fill.field(),
                                fill.recent().filled(),
                                fill.recent().seen(),
                                fill.usual().filled(),
                                fill.usual().seen()))
                .collect(Collectors.joining("; "));
        Document page = counts.example(collapsed.get(0).list());
        decision.add(new JobEffect.Raise(new Alert(
                Alert.Kind.INVALID,
                withRemedy(fields + "; has the layout changed?"),
                page == null ? null : page.url(),
                page == null ? null : page.body())));
    }

    /** Only a named job has records to mend from. */
    private String withRemedy(String message) {
        if (decision.plan().remembersAs().isEmpty()) return message;
        return message + (message.endsWith("?") ? "" : ".") + " `amble mend JOB.yaml` proposes new selectors";
    }

    void finish(RecordQuery.AlertEvidence.Answer evidence) {
        alertOnListing();
        if (evidence.firstInvalid() != null) alertOnInvalid(evidence.firstInvalid());
        alertOnNestedLists(evidence.listsWithRecords());
        decision.add(new JobEffect.Finish(stop()));
    }

    /** Moves the mark where the listing was read to its end, and returns why the unit stops. */
    private String stop() {
        RecordsState state = decision.state();
        UnitFacts unit = decision.unit();
        if (state.limitCutAPage || unit.waiting(Track.ENTRIES) + unit.waiting(Track.PAGES) > 0) {
            return "the limit was met";
        }
        if (state.brokenListing != null) return "a page of the listing could not be read";
        if (state.nextPageWasEmpty && state.mark.newest() != null) {
            // It may have been an error page sent with 200, and then the entries down to the mark are still to be had.
            decision.note("a next page of %s listed nothing before the last run's mark was reached, so the mark stays"
                    .formatted(unit.seed()));
            return "a next page listed nothing";
        }
        if (!decision.alerted()) {
            Mark moved = state.mark.movedTo(
                    state.newest, state.noLaterThanMissed(unit.plan().startedAt()));
            unit.plan().remembersAs().ifPresent(job -> decision.add(new RecordWrite.MoveMark(job, moved)));
        }
        return requireNonNullElse(state.pagingEnded, "the listing ended");
    }

    private void alertOnListing() {
        RecordsState state = decision.state();
        if (state.brokenListing != null) {
            decision.add(new JobEffect.Raise(state.brokenListing));
        } else if (state.firstPage != null && state.listed < rules().minListed()) {
            String message =
                    "list.item `%s` found %d entries at %s, and the job expects at least %d; has the layout changed?"
                            .formatted(
                                    new RecordsJob(decision.plan()).top().item(),
                                    state.listed,
                                    state.firstPage.url(),
                                    rules().minListed());
            nothingListed(message, state.firstPage);
        }
    }

    private void alertOnInvalid(RecordQuery.InvalidRecord first) {
        long count = decision.unit().counts().invalid();
        String message = "%d invalid %s set aside; at %s: %s"
                .formatted(count, count == 1 ? "record was" : "records were", first.url(), first.problems());
        decision.add(
                new JobEffect.Raise(new Alert(Alert.Kind.INVALID, withRemedy(message), first.url(), first.page())));
    }

    /** A list that used to have records alerts, and the pages on which it was empty stay owed. */
    private void alertOnNestedLists(Set<String> listsWithRecords) {
        boolean broken = false;
        for (NestedLists.EmptyList empty : decision.state().nested.suspect()) {
            String message = "list %s: `%s` found no entries on any of %d pages; has the layout changed?"
                    .formatted(empty.list(), empty.item(), empty.pages());
            if (rules().minListed() > 0 && listsWithRecords.contains(empty.list())) {
                nothingListed(message, empty.example());
                broken = true;
            } else {
                decision.note(message);
            }
        }
        if (!broken) {
            decision.plan().remembersAs().ifPresent(job -> decision.add(new RecordWrite.SettleDoubtedPages(job)));
        }
    }

    private void nothingListed(String message, Document page) {
        decision.add(new JobEffect.Raise(
                new Alert(Alert.Kind.NOTHING_LISTED, withRemedy(message), page.url(), page.body())));
    }

    private AlertRules rules() {
        return decision.plan().job().alert();
    }
}
