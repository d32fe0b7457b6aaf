package dev.amble.frontier.kind.images;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.policy.UnfollowedLinks;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;

/** Routes each event of an images unit: pages to {@link GalleryWalker}, and a candidate's to {@link CandidateSteps}. */
record ImagesDecider(DecisionBuilder<ImagesState> decision, GalleryWalker galleries, CandidateScheduler scheduler) {
    ImagesDecider(DecisionBuilder<ImagesState> decision) {
        this(decision, new GalleryWalker(decision), new CandidateScheduler(decision));
    }

    void on(Event event) {
        if (event instanceof Event.Started) {
            decision.add(new JobEffect.Enqueue(
                    Track.PAGES, ImagesPolicy.firstPage(decision.unit().seed())));
        } else if (event instanceof Event.Admitted admitted) {
            admit(admitted.errand(), admitted.track());
        } else if (event instanceof Event.Read read) {
            if (!findsCandidate(read.errand(), CandidateState.FETCHING, event)) read(read.errand(), read.read());
        } else if (event instanceof Event.Failed failed) {
            if (!findsCandidate(failed.errand(), CandidateState.FETCHING, event)) {
                failed(failed.errand(), failed.failure());
            }
        } else if (event instanceof Event.Progress progress) {
            progress(progress);
        } else if (event instanceof Event.Answered answered) {
            answered(answered);
        } else if (event instanceof Event.Idle) {
            scheduler.begin();
        } else if (event instanceof Event.Retried retried) {
            retry(retried);
        } else if (event instanceof Event.Drained) {
            decision.add(new JobEffect.Finish(stopReason()));
        }
    }

    private void admit(Errand errand, Track track) {
        decision.state().paging.reserveOpen |= track == Track.RESERVE;
        if (track == Track.LINKS && !decision.state().yields.beginReading(errand.url())) {
            WebUrl page = requireNonNullElse(
                    errand.request().referer(), decision.unit().seed());
            decision.add(new JobEffect.LeaveOut(page, UnfollowedLinks.unproductive(errand.url(), "picture")));
            decision.add(new JobEffect.GiveUpClaim());
        } else if (track != Track.FEEDS || galleries.beginRender()) {
            decision.add(JobEffect.Admit.NOW);
        }
    }

    private void answered(Event.Answered answer) {
        Query<?> asked = answer.query();
        if (asked instanceof ImageQuery.LookUpPage query) {
            galleries.lookedUp(query.shown(), answer.to(query));
        } else if (asked instanceof ImageQuery.CountCandidates query) {
            scheduler.counted(query.stage(), query.before(), answer.to(query));
        } else if (asked instanceof ImageQuery.FirstCandidates query) {
            scheduler.loaded(query.state(), answer.to(query));
        } else if (asked instanceof ImageQuery.LoadRules query) {
            new CandidateSteps(decision, answer.to(query).rules()).step(query.climb());
        } else if (asked instanceof ImageQuery.FindCandidate query) {
            answer.to(query).ifPresent(found -> candidateFound(found, query.cause()));
        } else if (asked instanceof ImageQuery.FindDuplicates query) {
            new CandidateSteps(decision, query.candidate().rules())
                    .compared(query.candidate().climb(), query.save(), answer.to(query));
        } else if (asked instanceof ImageQuery.CandidatesToRenew query) {
            decision.state()
                    .renewal
                    .renew(query.page(), query.fresh(), answer.to(query))
                    .forEach(climb -> decision.add(new ImageWrite.UpdateCandidate(climb, CandidateState.WAITING)));
        } else if (asked instanceof Albums.Claim query && answer.to(query)) {
            galleries.read(query.page(), query.gallery(), new Purpose.Gallery(query.depth(), 0));
        }
    }

    /** Asks for the errand's candidate, if it has one. */
    private boolean findsCandidate(Errand errand, CandidateState state, Event cause) {
        if (!(errand.purpose() instanceof Purpose.Original original)) return false;
        decision.add(new ImageQuery.FindCandidate(UrlKey.of(original.shown()), state, cause));
        return true;
    }

    private void candidateFound(ImageQuery.WithRules found, Event cause) {
        var steps = new CandidateSteps(decision, found.rules());
        if (cause instanceof Event.Read read) {
            if (awaits(found.climb(), read.errand())) {
                steps.answered(
                        found.climb(), read.read().document(), read.read().finding());
            }
        } else if (cause instanceof Event.Failed failed) {
            if (awaits(found.climb(), failed.errand())) steps.failed(found.climb(), failed.failure());
        } else if (cause instanceof Event.Progress progress && progress.found() instanceof Found.Clicked clicked) {
            steps.clicked(found.climb(), clicked.revealed());
        } else if (cause instanceof Event.Retried) {
            decision.add(new ImageWrite.UpdateCandidate(found.climb().withoutMisses(), CandidateState.WAITING));
        }
    }

    private static boolean awaits(Climb climb, Errand errand) {
        Lead underWay = climb.underWay();
        return underWay != null && underWay.url().equals(errand.url());
    }

    private void read(Errand errand, Outcome.Read read) {
        Purpose purpose = errand.purpose();
        Finding finding = read.finding();
        if (purpose instanceof Purpose.Renewal) {
            List<Candidate> fresh = finding instanceof Finding.Gallery gallery ? gallery.candidates() : List.of();
            decision.add(new ImageQuery.CandidatesToRenew(errand.url(), fresh));
        } else if (purpose instanceof Purpose.StyleSheet sheet) {
            if (finding instanceof Finding.Gallery gallery) galleries.readStyleSheet(sheet, gallery);
        } else if (purpose instanceof Purpose.PageBehind behind) {
            if (finding instanceof Finding.Gallery post) {
                galleries.read(
                        read.document(),
                        Albums.restOf(post, read.document().url(), behind.shown(), behind.file()),
                        new Purpose.Gallery(behind.depth(), 0));
            }
        } else if (purpose instanceof Purpose.Gallery at && finding instanceof Finding.Gallery gallery) {
            galleries.read(read.document(), gallery, at);
        } else if (purpose instanceof Purpose.Gallery at && finding instanceof Finding.Picture picture) {
            galleries.readPicture(read.document(), picture, at);
        } else if (purpose instanceof Purpose.Scroll scroll && finding instanceof Finding.Scrolled end) {
            decision.add(new ImageWrite.ScrollTime(end.from(), end.until()));
            galleries.scrolled(scroll, end);
        } else if (finding instanceof Finding.Clicks clicks) {
            decision.add(new ImageWrite.ClickTime(clicks.from(), clicks.until()));
            clickingEnded();
        } else {
            String why = finding instanceof Finding.Unusable unusable ? unusable.why() : "not a page";
            failed(errand, Outcome.Failed.forGood(Reason.Cause.CONTENT, why));
        }
    }

    private void failed(Errand errand, Outcome.Failed failure) {
        String why = failure.why().detail();
        boolean noBrowser = failure.why().cause() == Reason.Cause.NO_BROWSER;
        decision.state().browserMissing |= noBrowser;
        if (errand.purpose() instanceof Purpose.Renewal) {
            decision.add(new ImageQuery.CandidatesToRenew(errand.url(), List.of()));
        } else if (errand.purpose() instanceof Purpose.PageBehind || errand.purpose() instanceof Purpose.StyleSheet) {
            WebUrl page = requireNonNullElse(
                    errand.request().referer(), decision.unit().seed());
            decision.leaveOut(
                    page,
                    Rule.LINK_UNREADABLE,
                    errand.url(),
                    "it may hold more pictures, but could not be read: " + why);
        } else if (errand.purpose() instanceof Purpose.Click) {
            decision.note("pictures may have stayed small, since they could not be clicked: " + why);
            clickingEnded();
        } else if (noBrowser && decision.unit().counts().candidates() > 0) {
            decision.note("scripts may add more pictures, which only a browser sees: " + why);
        } else {
            decision.state().paging.whyNoMore = "a page could not be read: " + why;
            decision.add(new JobEffect.Skip(errand, failure.why()));
            if (errand.purpose() instanceof Purpose.Gallery at) galleries.failed(errand, at);
        }
    }

    private void progress(Event.Progress progress) {
        if (progress.render() instanceof Purpose.Scroll scroll && progress.found() instanceof Found.Sighted sighted) {
            galleries.sighted(scroll, sighted.candidates());
        } else if (progress.found() instanceof Found.Clicked clicked) {
            decision.state().clicking.clickGained |=
                    !clicked.revealed().sources().isEmpty();
            decision.add(new ImageQuery.FindCandidate(UrlKey.of(clicked.shown()), CandidateState.CLICKING, progress));
        }
    }

    private void clickingEnded() {
        decision.state().clicking.renderEnded();
        decision.add(new ImageQuery.FirstCandidates(CandidateState.CLICKING, CandidateScheduler.CLICKS_FOR_A_RENDER));
    }

    private void retry(Event.Retried retried) {
        decision.state().browserMissing = false;
        if (findsCandidate(retried.errand(), CandidateState.DROPPED, retried)) return;
        decision.add(new JobEffect.Requeue(
                retried.errand().purpose() instanceof Purpose.Scroll ? Track.FEEDS : Track.PAGES));
    }

    private String stopReason() {
        UnitFacts unit = decision.unit();
        PagingState paging = decision.state().paging;
        if (unit.limitMet() || decision.state().listed >= unit.plan().limit()) return "the limit was met";
        if (paging.pagesWithoutPictures >= ImagesPolicy.MOST_PAGES_WITHOUT_PICTURES
                && unit.queues().stream().anyMatch(queue -> queue.waiting() > 0)) {
            galleries.stoppedShort(ImagesPolicy.MOST_PAGES_WITHOUT_PICTURES + " pages in a row had no new picture");
        }
        String why = unit.counts().candidates() + unit.counts().skipped() == 0
                ? "no pictures were found there"
                : paging.whyNoMore;
        return paging.nofollowMet ? why + ", and nofollow kept links from being followed" : why;
    }
}
