package dev.amble.frontier.task;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Request;
import dev.amble.common.message.Sample;
import dev.amble.common.text.Digests;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.trap.Trail;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Why a URL is wanted. Each kind of job has its own purposes; the ring knows them only by the methods here.
 * {@code depth} counts links from the seed.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Purpose {
    /** The key in the visited set. Of requests with equal keys, a run fetches one. */
    @Internal
    default UUID keyOf(Request request) {
        return request.key();
    }

    /** Whether a named job keeps the answer's validators, and sends them the next time. */
    @Internal
    default boolean revalidates() {
        return true;
    }

    /** Whether Amble guessed the URL. An error page for it is then final, and says nothing about the session. */
    default boolean guess() {
        return false;
    }

    /** Whether the URL may well not exist, so that an error does not count against the host's health. */
    @Internal
    default boolean mayBeAbsent() {
        return guess();
    }

    /** Whether its request counts as time spent on revealing originals. */
    default boolean revealing() {
        return false;
    }

    /** Whether the policy must be told when the task is left out, as it is told when a task is skipped. */
    @Internal
    default boolean awaited() {
        return false;
    }

    /** Whether a redirect to the site's front page means that it is gone. */
    @Internal
    default boolean needsItsOwnPage() {
        return false;
    }

    /**
     * @param trail present if the linking page generated this link from its own URL
     */
    record Page(int depth, @Nullable Trail trail) implements Purpose {
        public Page(int depth) {
            this(depth, null);
        }
    }

    record Sitemap(int depth) implements Purpose {
        @Override
        public boolean mayBeAbsent() {
            return true;
        }
    }

    /**
     * A page that may show pictures.
     *
     * @param barren the number of pages in a row before it that had nothing new
     * @param following the page after it, should it fail
     * @param backwards whether the series is read from its newest page to its first
     */
    record Gallery(int depth, int barren, @Nullable WebUrl following, boolean backwards) implements Purpose {
        public Gallery(int depth, int barren) {
            this(depth, barren, null, false);
        }
    }

    /** The page behind the picture {@code shown}, whose original {@code file} is saved. It may hold more pictures. */
    @Internal
    record PageBehind(WebUrl shown, WebUrl file, int depth) implements Purpose {}

    /** A style sheet of {@code page}, which may give it background pictures. */
    @Internal
    record StyleSheet(Document page, int depth) implements Purpose {
        @Override
        public boolean mayBeAbsent() {
            return true;
        }
    }

    /**
     * A page that may offer files, or may itself prove to be one.
     *
     * @param barren the number of pages in a row before it that had no new link
     */
    @Internal
    record FilePage(int depth, int barren) implements Purpose {}

    /** @param behindPage whether another link to a file gave the page that has this one */
    @Internal
    record File(String linkText, boolean behindPage) implements Purpose {
        @Override
        public boolean revalidates() {
            return false;
        }

        @Override
        public boolean needsItsOwnPage() {
            return true;
        }
    }

    /**
     * One request for a file that a record's field names. The record is stored when it has all of them.
     *
     * @param climb the search for the original, if the field is an image
     */
    @Internal
    record Attachment(
            PendingRecord record, WebUrl value, @Nullable Climb climb) implements Purpose {
        @Override
        public boolean revalidates() {
            return false;
        }

        @Override
        public boolean awaited() {
            return true;
        }

        @Override
        public boolean guess() {
            Lead lead = climb == null ? null : climb.underWay();
            return lead != null && lead.source().guessed();
        }
    }

    /**
     * Something that a page needs in order to be shown. Style sheets often name files that are not there.
     *
     * @param depth the number of style sheets that led to it
     */
    @Internal
    record Asset(int depth) implements Purpose {
        @Override
        public boolean mayBeAbsent() {
            return true;
        }
    }

    /** An address that cannot exist, which shows what the site's error page looks like. */
    @Internal
    record ErrorProbe() implements Purpose {
        @Override
        public boolean guess() {
            return true;
        }

        @Override
        public boolean revalidates() {
            return false;
        }
    }

    /** A gallery that is read again, because the signed links to its pictures have expired. */
    @Internal
    record Renewal() implements Purpose {
        @Override
        public boolean revalidates() {
            return false;
        }

        @Override
        public boolean awaited() {
            return true;
        }
    }

    /** One request in the search for a picture's original. {@code revealing}: a page is expected, not a file. */
    record Original(WebUrl shown, boolean guess, boolean revealing, boolean mayBeAlbum) implements Purpose {
        @Override
        public boolean revalidates() {
            return false;
        }

        @Override
        public boolean awaited() {
            return true;
        }
    }

    /**
     * A page of a list.
     *
     * @param offset the number of entries on the pages before it
     * @param barren the number of those pages in a row that had no new entry
     */
    record Listing(
            String list,
            @Nullable Parent parent,
            int offset,
            int barren,
            @Nullable Counted counted) implements Purpose {
        public Listing(String list, @Nullable Parent parent, int offset, int barren) {
            this(list, parent, offset, barren, null);
        }

        @Internal
        public Listing with(Counted other) {
            return new Listing(list, parent, offset, barren, other);
        }

        @Override
        public UUID keyOf(Request request) {
            return counted != null && counted.again()
                    ? Digests.key("again", request.key().toString())
                    : request.key();
        }

        @Override
        public boolean awaited() {
            return true;
        }
    }

    /**
     * What is known about a later page of a counted list.
     *
     * @param before the number of entries on the page before it
     * @param following the page after it; null where an empty answer would be the list's end
     * @param again whether it has been empty once
     * @param gap the page before it, if that was empty twice
     */
    @Internal
    record Counted(
            int before,
            @Nullable Request following,
            boolean again,
            @Nullable WebUrl gap) {}

    /** An entry's detail page. {@code id} identifies the entry within its list. */
    record Fields(
            String list, UUID id, Entry entry, @Nullable Parent parent) implements Purpose {
        @Override
        public UUID keyOf(Request request) {
            return id;
        }

        /** A front page would fill the record with the wrong values. */
        @Override
        public boolean needsItsOwnPage() {
            return true;
        }
    }

    /** An entry of the top list that waits for a cooldown to end. It has all its fields, so it needs no request. */
    record Row(String key, Entry entry, Document page) implements Purpose {
        @Override
        public UUID keyOf(Request request) {
            return Digests.key("row", key);
        }
    }

    /** A sample for {@code amble draft} or {@code amble mend}. {@link Reading.Inspect} describes its parts. */
    @Internal
    record Inspect(List<Sample> samples, boolean last, int requestsLeft) implements Purpose {
        @Override
        public boolean mayBeAbsent() {
            return !samples.isEmpty();
        }

        @Override
        public boolean awaited() {
            return true;
        }
    }

    /** Work for the browser on a page that has been fetched. */
    sealed interface Render extends Purpose {
        Document page();

        @Override
        default boolean revalidates() {
            return false;
        }
    }

    record Scroll(Document page, Gallery at, int target) implements Render {
        @Override
        public UUID keyOf(Request request) {
            return Digests.key("scroll " + target, UrlKey.text(request.url()));
        }
    }

    record Click(Document page, List<WebUrl> shown) implements Render {}

    /** A search for the links that only the page's scripts can follow. */
    @Internal
    record FindLinks(Document page, int depth) implements Render {
        @Override
        public UUID keyOf(Request request) {
            return Digests.key("find links", UrlKey.text(request.url()));
        }
    }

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
