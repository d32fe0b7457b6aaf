package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.Internal;
import dev.amble.common.job.Recipe;
import dev.amble.common.store.Locator;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page for the browser: the message of {@code amble.render}, keyed by task. The browser starts from the stored {@code
 * page} and does not fetch it again.
 *
 * @param place of the page's body, if it is packed
 */
public record RenderOrder(
        Ticket ticket,
        Terms terms,
        Document page,
        Goal goal,
        @Nullable Locator place) implements Message {
    public RenderOrder(Ticket ticket, Terms terms, Document page, Goal goal) {
        this(ticket, terms, page, goal, null);
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
    public sealed interface Goal {}

    /** Scroll until {@code target} candidates are found or the feed ends. Ends in {@link Finding.Scrolled}. */
    public record Scroll(Recipe.Images recipe, int target) implements Goal {}

    /** Click each of these pictures, scrolling to those that a feed has yet to show. Ends in {@link Finding.Clicks}. */
    public record Click(Recipe.Images recipe, List<WebUrl> shown) implements Goal {}

    /** Press the rows, pagers and "more" buttons that call scripts. Ends in {@link Finding.Page}, with where they led. */
    @Internal
    public record FindLinks() implements Goal {}

    /** Let the scripts finish, store the resulting page, and parse that. */
    public record Snapshot(Reading reading) implements Goal {}
}
