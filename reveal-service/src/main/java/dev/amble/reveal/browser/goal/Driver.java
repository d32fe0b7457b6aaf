package dev.amble.reveal.browser.goal;

import dev.amble.common.job.Recipe;
import dev.amble.reveal.browser.tab.Hand;
import dev.amble.reveal.browser.tab.Tab;

/** Moves a feed on by less than a screenful, so that each row comes into view. */
interface Driver {
    /**
     * The next move of whatever scrolls the page's pictures.
     *
     * @param at where the wheel reaches it
     */
    record Step(Hand.Point at, double right, double down) {}

    /**
     * @param further whether this is further than the feed has been before
     * @param atEnd whether it is the end of what has been loaded
     */
    record Position(boolean moved, boolean further, boolean atEnd) {}

    Position move(Tab tab, Step step);

    static Driver of(Recipe.ScrollDriver kind) {
        return switch (kind) {
            case SCRIPT -> Driver::byScript;
            case WHEEL -> Driver::byWheel;
        };
    }

    private static Position byScript(Tab tab, Step step) {
        return tab.ask(Position.class, "scroll", step);
    }

    /** A banner or a map under the pointer can swallow the wheel. */
    private static Position byWheel(Tab tab, Step step) {
        new Hand(tab).wheel(step.at(), step.right(), step.down());
        Position position = tab.ask(Position.class, "position");
        return position.moved() ? position : byScript(tab, step);
    }
}
