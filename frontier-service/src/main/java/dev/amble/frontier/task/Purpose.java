package dev.amble.frontier.task;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.trap.Trail;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Why a URL is wanted. {@code depth} counts links from the seed. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Purpose {

    /** @param trail where the link is one that its page made from its own address */
    record Page(int depth, @Nullable Trail trail) implements Purpose {
        public Page(int depth) {
            this(depth, null);
        }
    }

    record Sitemap(int depth) implements Purpose {}

    /**
     * A page that may show pictures.
     *
     * @param barren how many pages before it, in a row of next pages, had nothing new
     */
    record Gallery(int depth, int barren) implements Purpose {}

    /** One step of a candidate's climb. {@code revealing}: it is expected to be the page behind the picture. */
    record Original(WebUrl shown, boolean guess, boolean revealing, boolean mayBeAlbum) implements Purpose {}

    /**
     * A page of a list.
     *
     * @param offset the entries on the pages before it
     */
    record Listing(String list, @Nullable Parent parent, int offset, int barren) implements Purpose {}

    /** The page behind an entry, which a listing knows by {@code id}. */
    record Fields(
            String list, UUID id, Entry entry, @Nullable Parent parent) implements Purpose {}

    /** A complete entry of the top list that waits out a cooldown. It needs no request of its own. */
    record Row(String key, Entry entry, Document page) implements Purpose {}

    /** Work for the browser on a page that has been fetched. */
    sealed interface Render extends Purpose {
        Document page();
    }

    record Scroll(Document page, Gallery at, int target) implements Render {}

    record Click(Document page, List<WebUrl> shown) implements Render {}

    /** @param plain what the page gave without the browser */
    record Snapshot(Outcome.Read plain, Purpose of) implements Render {
        @Override
        public Document page() {
            return plain.document();
        }
    }

    /** The record that a nested list hangs below. */
    record Parent(String key, ObjectNode fields) {}
}
