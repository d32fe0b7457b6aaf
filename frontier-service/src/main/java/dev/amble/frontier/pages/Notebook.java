package dev.amble.frontier.pages;

import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Stored;
import dev.amble.frontier.trap.Ruts;
import org.jspecify.annotations.Nullable;

/** What a pages unit keeps between turns. */
@Stored
final class Notebook {
    /** The host that the seed led to, in a unit that was stored before {@link #arrival} was. */
    @Nullable
    Host home;

    /** Where the seed finally led, if that is not the seed itself. */
    @Nullable
    WebUrl arrival;

    Ruts ruts = new Ruts();
    boolean depthMet;
    boolean nofollowMet;
}
