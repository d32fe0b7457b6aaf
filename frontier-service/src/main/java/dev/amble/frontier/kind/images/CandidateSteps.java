package dev.amble.frontier.kind.images;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.message.Source;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Ladder;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.images.learn.Rewrite;
import dev.amble.frontier.images.learn.RuleLearner;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Moves one candidate on: records what its last request brought, and carries out the move that {@link Ladder} chooses.
 *
 * @param rules those that have been learned for thumbnails like this one
 */
record CandidateSteps(DecisionBuilder<ImagesState> decision, List<Rewrite> rules) {
    private static final int SOURCES_KEPT = 12;

    void answered(Climb climb, Document document, Finding finding) {
        Lead lead = requireNonNull(climb.underWay());
        RobotsTags tags = decision.plan().tagsOf(document);
        if (finding instanceof Finding.Picture
                ? tags.refusesFile()
                : finding instanceof Finding.Detail && tags.noimageindex()) {
            // A robots tag forbids this picture, so its thumbnails are skipped too.
            drop(
                    climb.after(new Try.Miss(lead, RobotsTags.NO_PICTURES, false)),
                    new Move.Drop(RobotsTags.NO_PICTURES, Rule.FILE_FORBIDDEN.id()));
        } else if (finding instanceof Finding.Picture picture) {
            decision.state().files.fileCame(document.body().sha256());
            cameBack(climb, new Try.File(lead, document, picture));
        } else if (finding instanceof Finding.Detail detail) {
            boolean behindPicture = lead.rung() == Lead.Rung.DETAIL_LINK;
            boolean closedAlbum =
                    behindPicture && detail.album() && !scope().pages().mayGoTo(lead.url(), climb.depth());
            if (behindPicture) lessons().linkLedTo(climb.candidate(), closedAlbum);
            if (closedAlbum) albums().reportTooDeep(climb);
            List<Source> sources = wanted(detail).stream()
                    .filter(source -> !tags.nofollow() || source.evidence() != Source.Evidence.LINK)
                    .toList();
            var page = new Try.Page(lead, document.url(), sources, detail.title());
            if (closedAlbum && sources.isEmpty() && isOnlyACover(climb)) {
                dropCover(climb.after(page));
            } else {
                cameBack(climb, page);
            }
        } else if (finding instanceof Finding.Gallery album) {
            largeFile(climb)
                    .ifPresentOrElse(
                            file -> wasAPost(climb, file, document, album),
                            () -> albums().wasACover(climb, document, album));
        } else {
            String why = finding instanceof Finding.Unusable unusable ? unusable.why() : "not a picture";
            cameBack(climb, new Try.Miss(lead, new Reason(Reason.Cause.STATUS, why), false));
        }
    }

    void failed(Climb climb, Outcome.Failed failure) {
        // A file that came damaged three times is damaged, and another version may be whole.
        boolean passing = failure.passing() && failure.why().cause() != Reason.Cause.DAMAGED;
        Lead lead = requireNonNull(climb.underWay());
        decision.state().renewal.failed(climb, lead, failure);
        // A page that was only sampled must not cost the large file that has been fetched.
        cameBack(
                climb,
                new Try.Miss(lead, failure.why(), passing && largeFile(climb).isEmpty()));
    }

    void clicked(Climb climb, Finding.Detail revealed) {
        step(climb.after(new Try.Click(wanted(revealed))));
    }

    void step(Climb climb) {
        if (decision.state().renewal.pending()) {
            decision.add(new ImageWrite.UpdateCandidate(climb, CandidateState.HELD));
            return;
        }
        if (scope().mayOpenAlbum(climb)
                && lessons().isCover(climb.candidate())
                && largeFile(climb).isEmpty()) {
            albums().openUnread(climb);
            return;
        }
        Move move = ladder(climb).next(climb);
        if (move instanceof Move.Fetch fetch) {
            fetch(climb, fetch);
        } else if (move instanceof Move.Hold) {
            decision.add(new ImageWrite.UpdateCandidate(climb, CandidateState.HELD));
        } else if (move instanceof Move.Click) {
            if (++decision.state().clicking.clicks == recipe().revealCap()) {
                decision.note("revealCap (" + recipe().revealCap() + ") was met: no more pictures are clicked");
            }
            decision.add(new ImageWrite.UpdateCandidate(climb, CandidateState.CLICK));
        } else if (move instanceof Move.Save save) {
            decision.add(new ImageQuery.FindDuplicates(new ImageQuery.WithRules(climb, rules), save));
        } else if (move instanceof Move.Drop drop) {
            drop(climb, drop);
        }
    }

    void compared(Climb climb, Move.Save save, ImageQuery.FindDuplicates.Answer duplicates) {
        new ImageDeduplicator(decision, duplicates)
                .keep(climb, save)
                .ifPresentOrElse(
                        state -> {
                            end(climb, state, save.file());
                            reportRefusals(climb, save);
                            new CandidateIntake(decision).addOtherPictures(climb);
                            albums().enqueuePageBehind(climb, save.file());
                        },
                        () -> step(climb));
    }

    /** The versions that the page itself named, and that the site did not give. Wrong guesses are no loss. */
    private void reportRefusals(Climb climb, Move.Save save) {
        Try.File file = save.file();
        String instead = "; " + file.picture().width() + "×" + file.picture().height() + " was saved in its place";
        climb.all(Try.Miss.class)
                .filter(miss -> !miss.lead().source().guessed()
                        && !miss.lead().url().equals(climb.candidate().shown()))
                .filter(miss -> miss.lead().rung() != Lead.Rung.DETAIL_LINK || save.small())
                .filter(miss -> !LinkRenewal.unsigned(miss.lead().url())
                        .equals(LinkRenewal.unsigned(file.lead().url())))
                .forEach(miss -> decision.leaveOut(
                        climb.page().url(),
                        Rule.ORIGINAL_REFUSED,
                        miss.lead().url(),
                        miss.why().detail() + instead));
    }

    /** A user who typed a depth may want the covers at that depth. */
    private boolean isOnlyACover(Climb climb) {
        return decision.plan().job().scope().depth() == null
                && largeFile(climb).isEmpty()
                && lessons().showsThumbnail(climb)
                && climb.candidate().better().isEmpty();
    }

    private void dropCover(Climb cover) {
        decision.add(new ImageWrite.RecordPictures(
                PictureRow.leftOut(cover, Rule.ALBUM_COVER.id(), "it is the small cover of an album past the depth")));
        end(cover, CandidateState.DROPPED, null);
    }

    private Optional<Try.File> largeFile(Climb climb) {
        return climb.all(Try.File.class)
                .filter(file ->
                        file.px() >= recipe().thumbSuspectPx() && !lessons().isPlaceholder(file.sha256()))
                .max(Comparator.comparingInt(Try.File::px));
    }

    /** The file is kept, and the post's other pictures join it. */
    private void wasAPost(Climb climb, Try.File file, Document page, Finding.Gallery post) {
        lessons().sampleWasAlbum(climb);
        lessons().linkLedTo(climb.candidate(), true);
        cameBack(climb, new Try.Page(requireNonNull(climb.underWay()), page.url(), List.of(), post.title()));
        Finding.Gallery rest = Albums.restOf(
                post, page.url(), climb.candidate().shown(), file.lead().url());
        decision.add(new Albums.Claim(page, rest, climb.depth() + 1));
    }

    private Ladder ladder(Climb climb) {
        ImagesState state = decision.state();
        Recipe.Images recipe = recipe();
        boolean mayClick = recipe.render() != Recipe.Render.NEVER
                && !state.browserMissing
                && state.clicking.worthClicking(recipe.revealCap());
        boolean mayVisit = state.detailPages < recipe.detailPageCap();
        return new Ladder(recipe, lessons(), learner().guesses(climb.candidate()), mayVisit, mayClick);
    }

    private void cameBack(Climb before, Try.Followed tried) {
        Climb climb = before.after(tried);
        lessons().cameBack(climb, tried, learner().guesses(climb.candidate()), recipe().thumbSuspectPx());
        step(climb);
    }

    private void drop(Climb climb, Move.Drop drop) {
        WebUrl shown = climb.candidate().shown();
        Request request = Request.get(shown, climb.page().url(), Tier.FILE, Request.Wants.IMAGE);
        // A picture in doubt was only measured, so the rule that doubted it leaves it out and nothing is skipped.
        if (!drop.rule().equals(climb.candidate().decision().rule())) {
            decision.add(new JobEffect.Skip(
                    new Errand(request, new Purpose.Original(shown, false, false, false)), drop.why()));
        }
        decision.add(new ImageWrite.RecordPictures(
                PictureRow.leftOut(climb, drop.rule(), drop.why().detail())));
        end(climb, CandidateState.DROPPED, null);
    }

    private void fetch(Climb climb, Move.Fetch fetch) {
        Lead lead = fetch.lead();
        if (fetch.revealing() && ++decision.state().detailPages == recipe().detailPageCap()) {
            decision.note("detailPageCap (" + recipe().detailPageCap() + ") was met: no more detail pages are read");
        }
        lessons().setOut(climb, lead);

        decision.add(new ImageWrite.UpdateCandidate(climb.following(lead), CandidateState.FETCHING));
        Request request = Request.get(
                lead.url(),
                climb.refererFor(lead),
                fetch.tier(),
                fetch.revealing() ? Request.Wants.PAGE : Request.Wants.IMAGE);
        boolean mayBeAlbum = lead.rung() == Lead.Rung.DETAIL_LINK && scope().mayOpenAlbum(climb);
        decision.add(new JobEffect.Start(new Errand(
                request,
                new Purpose.Original(
                        climb.candidate().shown(), lead.source().guessed(), fetch.revealing(), mayBeAlbum))));
    }

    private void end(Climb climb, CandidateState state, Try.@Nullable File file) {
        Lead winner = file == null ? null : file.lead();
        lessons().ended(climb, winner);
        RuleLearner.RuleChanges changes = learner().ended(climb, winner);
        if (changes.any()) decision.add(new ImageWrite.ChangeRules(climb.candidate(), changes));
        decision.add(new ImageWrite.UpdateCandidate(climb, state, file == null ? null : file.sha256()));
    }

    private List<Source> wanted(Finding.Detail detail) {
        return detail.sources().stream()
                .filter(source -> !decision.plan().bounds().excludes(source.url()))
                .limit(SOURCES_KEPT)
                .toList();
    }

    private Albums albums() {
        return new Albums(decision);
    }

    private RuleLearner learner() {
        return new RuleLearner(rules, lessons(), decision.state().sightings);
    }

    private Lessons lessons() {
        return decision.state().lessons;
    }

    private GalleryScope scope() {
        return GalleryScope.of(decision.state(), decision.unit());
    }

    private Recipe.Images recipe() {
        return ImagesPolicy.recipe(decision.plan());
    }
}
