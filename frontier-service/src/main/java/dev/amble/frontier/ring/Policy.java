package dev.amble.frontier.ring;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The calls that the ring makes for one unit within one transaction. Amble's own kinds of job implement
 * {@link JobPolicy}, which {@link PolicyAdapter} joins to this interface.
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

    /** Whether the job could follow this link of the page at all. */
    @Internal
    default boolean inScope(WebUrl link, WebUrl page) {
        return true;
    }

    /** Whether the plain page fell short, so that the browser should read it before the policy sees it. */
    default boolean needsBrowser(Finding finding) {
        return false;
    }

    void read(Errand errand, Outcome.Read read, @Nullable Document known);

    /** The errand has been given up. */
    void failed(Errand errand, Outcome.Failed failure);

    /** A partial result that a render sent before its outcome. */
    default void glimpsed(Purpose.Render render, Found found) {}

    /** Starts what may start now, apart from the backlog. */
    default void advance() {}

    /** How many more links of the track may leave the backlog now. */
    long room(Track track);

    /** A link has left the backlog, and no other unit had claimed it. */
    default void admit(Turn.Admission link) {
        link.start(null);
    }

    /** Retries a skipped errand. Returns false to have it added to the backlog again. */
    default boolean retry(Errand errand) {
        return false;
    }

    /** The same, but returns the track on which the errand is added again, if it is. */
    @Internal
    @SuppressWarnings("deprecation")
    default Optional<Track> retryOn(Errand errand) {
        return retry(errand) ? Optional.empty() : Optional.of(Track.of(errand.purpose()));
    }

    /** Nothing is open and nothing more may start. Raises the kind's own alerts, and says why the unit stops. */
    String finish();

    /** Whether a unit that saved nothing counts as failed. */
    default boolean mustSave() {
        return true;
    }

    /** What is to be kept for the next transaction. */
    Object state();
}
