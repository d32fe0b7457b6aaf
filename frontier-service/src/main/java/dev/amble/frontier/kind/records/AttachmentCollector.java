package dev.amble.frontier.kind.records;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.action.LinkMarkup;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Ladder;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.UnfollowedLinks;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.PendingRecord;
import dev.amble.frontier.task.Purpose;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fetches the files that a record's fields name, one after another, and then has the record stored. */
record AttachmentCollector(DecisionBuilder<RecordsState> decision) {
    /** A field names its picture outright, so no size is too small, and nothing is clicked. */
    private static final Recipe.Images ANY_SIZE = new Recipe.Images(
            Recipe.Render.NEVER, 0, 1000, Recipe.ScrollDriver.SCRIPT, null, null, Integer.MAX_VALUE, 0, 0);

    void begin(ListedEntry listed, @Nullable Errand origin) {
        decision.state().awaitingFiles++;
        advance(new PendingRecord(
                listed.list(), listed.entry(), listed.id(), listed.key(), listed.parent(), listed.page(), origin));
    }

    void retry(Errand errand) {
        decision.state().awaitingFiles++;
        decision.add(new JobEffect.Start(errand));
    }

    void lookedUp(PendingRecord record, Optional<String> knownPath) {
        FileFields.Due due = fieldsOf(record).next().orElseThrow();
        Optional<LeftOut> unwanted = decision.plan().bounds().excludes(due.url())
                ? Optional.of(UnfollowedLinks.excluded(due.url()))
                : decision.plan().actions().pictureLink(due.url(), LinkMarkup.NONE);
        if (unwanted.isPresent()) {
            decision.add(new JobEffect.LeaveOut(record.page().url(), unwanted.get()));
            resolve(record, null);
        } else if (knownPath.isPresent()) {
            resolve(record, knownPath.get());
        } else if (due.field().type() == FieldSpec.Type.IMAGE) {
            climb(record, due.url(), Climb.of(1, candidate(record, due.url()), record.page(), 0));
        } else {
            Request request = Request.get(due.url(), record.page().url(), Tier.FILE, Request.Wants.ANYTHING);
            decision.add(new JobEffect.Start(new Errand(request, new Purpose.Attachment(record, due.url(), null))));
        }
    }

    void read(Errand errand, Purpose.Attachment at, Document document, Finding finding) {
        Climb climb = at.climb();
        if (climb != null && finding instanceof Finding.Picture picture) {
            climb(
                    at.record(),
                    at.value(),
                    climb.after(new Try.File(requireNonNull(climb.underWay()), document, picture)));
        } else if (climb != null && finding instanceof Finding.Detail page) {
            var tried = new Try.Page(requireNonNull(climb.underWay()), document.url(), page.sources());
            climb(at.record(), at.value(), climb.after(tried));
        } else if (finding instanceof Finding.File file) {
            keep(at.record(), at.value(), document, file.mediaType(), file.extension());
        } else {
            String why =
                    finding instanceof Finding.Unusable unusable ? unusable.why() : "a page came in place of the file";
            failed(errand, at, Outcome.Failed.forGood(Reason.Cause.DAMAGED, why));
        }
    }

    /** After a failure that may pass, the record is held back, so that a retry or the next run completes it. */
    void failed(Errand errand, Purpose.Attachment at, Outcome.Failed failure) {
        Climb climb = at.climb();
        if (failure.passing() && !at.guess()) {
            decision.state().awaitingFiles--;
            new EntryCollector(decision).missed(entryOf(at.record()));
            decision.add(new JobEffect.Skip(errand, failure.why()));
        } else if (climb != null) {
            climb(
                    at.record(),
                    at.value(),
                    climb.after(new Try.Miss(requireNonNull(climb.underWay()), failure.why(), false)));
        } else {
            giveUp(at.record(), at.value(), failure.why());
        }
    }

    private void advance(PendingRecord record) {
        Optional<FileFields.Due> due = fieldsOf(record).next();
        if (due.isPresent()) {
            decision.add(new RecordQuery.KnownFile(record, due.get().url()));
        } else {
            decision.state().awaitingFiles--;
            new EntryCollector(decision).store(entryOf(record), record.origin());
        }
    }

    private void climb(PendingRecord record, WebUrl value, Climb climb) {
        boolean small = climb.all(Try.File.class).allMatch(file -> file.px() < ANY_SIZE.thumbSuspectPx());
        Move move = new Ladder(ANY_SIZE, new Lessons(), List.of(), small, false).next(climb);
        if (move instanceof Move.Fetch fetch) {
            Request.Wants wants = fetch.revealing() ? Request.Wants.PAGE : Request.Wants.IMAGE;
            Request request = Request.get(fetch.lead().url(), climb.refererFor(fetch.lead()), fetch.tier(), wants);
            decision.add(new JobEffect.Start(
                    new Errand(request, new Purpose.Attachment(record, value, climb.following(fetch.lead())))));
        } else if (move instanceof Move.Save save) {
            Finding.Picture picture = save.file().picture();
            keep(record, value, save.file().document(), picture.mediaType(), picture.extension());
        } else {
            giveUp(record, value, ((Move.Drop) move).why());
        }
    }

    private void keep(PendingRecord record, WebUrl value, Document file, String mediaType, String extension) {
        String path = FileFields.pathOf(file, extension);
        decision.add(new RecordWrite.RememberFile(
                value, new Document(file.url(), file.body(), mediaType, null, null, null, path)));
        resolve(record, path);
    }

    private void giveUp(PendingRecord record, WebUrl value, Reason why) {
        Rule rule = why.cause() == Reason.Cause.TOO_LARGE ? Rule.LINK_SIZE : Rule.LINK_UNREADABLE;
        decision.leaveOut(record.page().url(), rule, value, "its record is saved without it: " + why.detail());
        resolve(record, null);
    }

    private void resolve(PendingRecord record, @Nullable String path) {
        advance(record.with(fieldsOf(record).resolved(path)));
    }

    private static Candidate candidate(PendingRecord record, WebUrl url) {
        return requireNonNullElse(record.entry().pictures(), List.<Candidate>of()).stream()
                .filter(picture -> picture.isAt(url))
                .findFirst()
                .orElse(new Candidate(url, 0, List.of(), null, "", false));
    }

    private static ListedEntry entryOf(PendingRecord record) {
        return new ListedEntry(
                record.list(), record.entry(), record.id(), record.key(), record.parent(), record.page());
    }

    private FileFields fieldsOf(PendingRecord record) {
        return new FileFields(new RecordsJob(decision.plan()).list(record.list()), record.entry());
    }
}
