package dev.amble.reveal.browser.goal;

import dev.amble.common.job.Recipe;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.tab.UserInput;

/** Scrolls by less than one screen at a time, so that each row comes into view. */
interface Scroller {
    /**
     * The next scroll of the element that holds the pictures.
     *
     * @param at where to put the mouse so that the wheel scrolls it
     */
    record Step(UserInput.Point at, double right, double down) {}

    /**
     * @param further whether this is further than the feed has been before
     * @param atEnd whether it is the end of what has been loaded
     */
    record Position(boolean moved, boolean further, boolean atEnd) {}

    Position move(Tab tab, Step step);

    static Scroller of(Recipe.ScrollDriver kind) {
        return switch (kind) {
            case SCRIPT -> Scroller::byScript;
            case WHEEL -> Scroller::byWheel;
        };
    }

    private static Position byScript(Tab tab, Step step) {
        return tab.ask(Position.class, "scroll", step);
    }

    /** Falls back to a script, because a banner or map under the pointer can swallow wheel events. */
    private static Position byWheel(Tab tab, Step step) {
        new UserInput(tab).wheel(step.at(), step.right(), step.down());
        Position position = tab.ask(Position.class, "position");
        return position.moved() ? position : byScript(tab, step);
    }
}
