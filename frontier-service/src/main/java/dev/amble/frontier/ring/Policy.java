package dev.amble.frontier.ring;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import org.jspecify.annotations.Nullable;

/**
 * What one kind of job does with the ring. An instance serves one {@link Turn}, and keeps in the unit whatever it needs
 * for the next.
 */
public interface Policy {

    interface Factory {
        boolean serves(Plan plan);

        Policy open(Turn turn);
    }

    /** The unit starts. */
    void begin();

    /** Whether a redirect may lead the errand there. */
    boolean mayVisit(Errand errand, WebUrl target);

    /** Whether the plain page fell short, so that the browser should read it before the policy sees it. */
    default boolean needsBrowser(Finding finding) {
        return false;
    }

    void read(Errand errand, Outcome.Read read, @Nullable Document known);

    /** The errand has been given up. */
    void failed(Errand errand, Outcome.Failed failure);

    /** Something that a render sent ahead of its outcome. */
    default void glimpsed(Purpose.Render render, Found found) {}

    /** Starts what may start now, apart from the backlog. */
    default void advance() {}

    /** How many more links of the track may leave the backlog now. */
    long room(Track track);

    /** A link has left the backlog, and no other unit had claimed it. */
    default void admit(Turn.Admission link) {
        link.start(null);
    }

    /** Takes up again something that was skipped. Returns false to have it entered in the backlog anew. */
    default boolean retry(Errand errand) {
        return false;
    }

    /** Nothing is open and nothing more may start. Raises the kind's own alerts, and says why the unit stops. */
    String finish();

    /** Whether a unit that saved nothing has failed at its job. */
    default boolean mustSave() {
        return true;
    }

    /** What is to be kept for the next turn. */
    Object state();
}
