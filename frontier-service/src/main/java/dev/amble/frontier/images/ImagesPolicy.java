package dev.amble.frontier.images;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.ring.Attempts;
import dev.amble.frontier.ring.Policy;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Joins {@link Galleries}, which supplies candidates, to {@link Climbers}, which turns them into originals. */
final class ImagesPolicy implements Policy {
    private final Turn turn;
    private final Notebook notebook;
    private final Galleries galleries;
    private final Climbers climbers;
    private Candidates.Census census = new Candidates.Census(Map.of());

    @Component
    record Factory(ImageBooks books) implements Policy.Factory {
        @Override
        public boolean serves(Plan plan) {
            return !plan.checking() && plan.job().recipe() instanceof Recipe.Images;
        }

        @Override
        public Policy open(Turn turn) {
            return new ImagesPolicy(turn, books);
        }
    }

    private ImagesPolicy(Turn turn, ImageBooks books) {
        var recipe = (Recipe.Images) turn.plan().job().recipe();
        this.turn = turn;
        this.notebook = turn.unit().recall(Notebook.class).orElseGet(Notebook::new);
        this.galleries = new Galleries(turn, recipe, notebook, books);
        this.climbers = new Climbers(turn, recipe, notebook, galleries, books);
    }

    @Override
    public void begin() {
        turn.enter(Track.PAGES, Errand.toPage(turn.unit().seed(), null, new Purpose.Gallery(0, 0)));
    }

    @Override
    public boolean mayVisit(Errand errand, WebUrl target) {
        if (errand.url().equals(turn.unit().seed())) return turn.plan().bounds().letsSeedMove(errand.url(), target);
        boolean anyHost = errand.purpose() instanceof Purpose.Original
                || target.host().equals(errand.url().host());
        return anyHost ? !turn.plan().bounds().excludes(target) : galleries.inScope(target);
    }

    @Override
    public void read(Errand errand, Outcome.Read read, @Nullable Document known) {
        Purpose purpose = errand.purpose();
        Finding finding = read.finding();
        if (purpose instanceof Purpose.Original original) {
            climbers.awaiting(original).ifPresent(climb -> climbers.answered(climb, read.document(), finding));
        } else if (purpose instanceof Purpose.Gallery at && finding instanceof Finding.Gallery gallery) {
            galleries.read(read.document(), gallery, at);
        } else if (purpose instanceof Purpose.Gallery at && finding instanceof Finding.Picture picture) {
            galleries.readPicture(read.document(), picture, at.depth());
        } else if (purpose instanceof Purpose.Scroll scroll && finding instanceof Finding.Scrolled end) {
            turn.browserWorked(Attempts.Phase.SCROLL, end.from(), end.until());
            galleries.scrolled(scroll, end);
        } else if (finding instanceof Finding.Clicks clicks) {
            turn.browserWorked(Attempts.Phase.REVEAL, clicks.from(), clicks.until());
            climbers.clickingEnded();
        } else {
            failed(
                    errand,
                    Outcome.Failed.forGood(
                            Reason.Cause.CONTENT,
                            finding instanceof Finding.Unusable unusable ? unusable.why() : "not a page"));
        }
    }

    @Override
    public void failed(Errand errand, Outcome.Failed failure) {
        Purpose purpose = errand.purpose();
        if (purpose instanceof Purpose.Original original) {
            climbers.awaiting(original).ifPresent(climb -> climbers.failed(climb, failure));
            return;
        }
        boolean noBrowser = failure.why().cause() == Reason.Cause.NO_BROWSER;
        notebook.browserMissing |= noBrowser;
        if (purpose instanceof Purpose.Click) {
            turn.note("pictures may have stayed small, since they could not be clicked: "
                    + failure.why().detail());
            climbers.clickingEnded();
        } else if (noBrowser && turn.tally().candidates > 0) {
            turn.note("scripts may add more pictures, which only a browser sees: "
                    + failure.why().detail());
        } else {
            notebook.whyNoMore = "a page could not be read: " + failure.why().detail();
            turn.skip(errand, failure.why());
        }
    }

    @Override
    public void glimpsed(Purpose.Render render, Found found) {
        if (render instanceof Purpose.Scroll scroll && found instanceof Found.Sighted sighted) {
            galleries.add(sighted.candidates(), scroll.page(), scroll.at().depth());
        } else if (found instanceof Found.Clicked clicked) {
            climbers.clicked(clicked.shown(), clicked.revealed());
        }
    }

    @Override
    public void advance() {
        census = climbers.advance();
    }

    @Override
    public long room(Track track) {
        return galleries.room(track, census);
    }

    @Override
    public void admit(Turn.Admission link) {
        if (!(link.errand().purpose() instanceof Purpose.Scroll) || galleries.beginRender()) link.start(null);
    }

    @Override
    public boolean retry(Errand errand) {
        notebook.browserMissing = false;
        if (!(errand.purpose() instanceof Purpose.Original original)) return false;
        climbers.retry(original);
        return true;
    }

    @Override
    public String finish() {
        if (turn.tally().saved >= turn.plan().limit()) return "the limit was met";
        String why = turn.tally().candidates == 0 && turn.tally().skipped == 0
                ? "no pictures were found there"
                : notebook.whyNoMore;
        return notebook.nofollowMet ? why + ", and nofollow kept links from being followed" : why;
    }

    @Override
    public Object state() {
        return notebook;
    }
}
