package dev.amble.common.message;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.Internal;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.MendReport;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of parsing a body. {@code scripted} means that the page runs scripts which could add content. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Finding {

    /** The most links that are followed from one page. A finding holds one more to show that the page was cut. */
    int MOST_LINKS = 50_000;

    /**
     * @param links distinct, in page order, including frames and a meta refresh
     * @param parts the frames and the refresh, if any; {@code nofollow} does not apply to them
     * @param gist the page's fingerprint, only if the page may be part of a crawler trap
     * @param shortText only where the page is short enough to be an error message
     * @param scriptLinks whether it has a pager or rows that only the browser can follow
     * @param assets what it needs in order to be shown, if that was asked for
     */
    record Page(
            String title,
            List<WebUrl> links,
            boolean scripted,
            @Nullable List<WebUrl> parts,
            @Nullable Gist gist,
            @Nullable ShortText shortText,
            boolean scriptLinks,
            @Nullable List<WebUrl> assets,
            @Nullable FormLinks forms)
            implements Finding {
        public Page(
                String title, List<WebUrl> links, boolean scripted, @Nullable List<WebUrl> parts, @Nullable Gist gist) {
            this(title, links, scripted, parts, gist, null, false, null, null);
        }

        @Internal
        public Page with(@Nullable List<WebUrl> needed, @Nullable FormLinks read) {
            return new Page(title, links, scripted, parts, gist, shortText, scriptLinks, needed, read);
        }

        public Page(String title, List<WebUrl> links, boolean scripted) {
            this(title, links, scripted, null, null);
        }
    }

    /** @param cut whether the file ends before its last entry does */
    record Sitemap(List<WebUrl> pages, List<WebUrl> sitemaps, boolean cut) implements Finding {
        public Sitemap(List<WebUrl> pages, List<WebUrl> sitemaps) {
            this(pages, sitemaps, false);
        }
    }

    /**
     * @param candidates the page's own pictures, in page order, one for each picture
     * @param contentLinks the albums or posts that the page lists, without its navigation
     * @param frames pages that are part of this one
     * @param leftOut the pictures, films and links that the page has and that are not among these
     * @param styleSheets those of its own site, which may give it background pictures
     * @param notes for the user
     */
    record Gallery(
            String title,
            List<Candidate> candidates,
            @Nullable WebUrl next,
            List<WebUrl> contentLinks,
            List<WebUrl> frames,
            boolean scripted,
            Paging paging,
            List<LeftOut> leftOut,
            List<WebUrl> styleSheets,
            List<String> notes)
            implements Finding {
        /** Earlier releases wrote none of the last four. */
        public Gallery {
            paging = requireNonNullElse(paging, Paging.NONE);
            leftOut = requireNonNullElse(leftOut, List.of());
            styleSheets = requireNonNullElse(styleSheets, List.of());
            notes = requireNonNullElse(notes, List.of());
        }

        public Gallery(
                String title,
                List<Candidate> candidates,
                @Nullable WebUrl next,
                List<WebUrl> contentLinks,
                List<WebUrl> frames,
                boolean scripted) {
            this(title, candidates, next, contentLinks, frames, scripted, Paging.NONE, List.of(), List.of(), List.of());
        }

        @Internal
        public Gallery withPictures(List<Candidate> taken, List<LeftOut> notTaken) {
            return new Gallery(
                    title, taken, next, contentLinks, frames, scripted, paging, notTaken, styleSheets, notes);
        }

        /** The script that opens the next page has been read, so it is no longer left out. */
        @Internal
        public Gallery withNext(FormLinks.Link form) {
            var byForm = new Paging(null, null, paging.textHash(), form);
            List<LeftOut> others = leftOut.stream()
                    .filter(each -> !each.rule().equals(Rule.LINK_SCRIPT.id()))
                    .toList();
            return new Gallery(
                    title, candidates, null, contentLinks, frames, scripted, byForm, others, styleSheets, notes);
        }

        @Internal
        public Gallery withNext(WebUrl page) {
            return new Gallery(
                    title, candidates, page, contentLinks, frames, scripted, paging, leftOut, styleSheets, notes);
        }
    }

    /**
     * The detail page of one picture.
     *
     * @param sources versions of that picture, the likely largest first; never other pictures on the page
     * @param album whether the page is really an album or post with several pictures
     */
    record Detail(
            List<Source> sources, boolean album, @Nullable String title) implements Finding {
        public Detail(List<Source> sources, boolean album) {
            this(sources, album, null);
        }
    }

    /**
     * A whole image file. Its size is as shown, after any EXIF rotation.
     *
     * @param extension the usual one for the type that the bytes have, without the dot
     * @param look absent where the pixels cannot be decoded
     */
    record Picture(
            String mediaType,
            String extension,
            int width,
            int height,
            @Nullable Look look) implements Finding {
        public int longerSide() {
            return Math.max(width, height);
        }
    }

    /** The end of a scrolling render. Its candidates were sent earlier; {@code page} holds the page's final links. */
    record Scrolled(Stop stop, Gallery page, Instant from, Instant until) implements Finding {
        public enum Stop {
            TARGET_MET,
            FEED_ENDED,
            REQUEST_FAILED,
            ROUND_CAP
        }
    }

    /** The end of a clicking render. A picture that got no {@link Found.Clicked} before this has no larger version. */
    record Clicks(Instant from, Instant until) implements Finding {}

    /**
     * @param list its name
     * @param item the selector that found the entries, for messages
     * @param nextScript the call that stands where the next link should, such as {@code goPage(2)}
     */
    record Listing(
            String list,
            String item,
            List<Entry> entries,
            @Nullable Request next,
            List<Match> matches,
            boolean scripted,
            @Nullable String nextScript,
            Pager pager)
            implements Finding {
        /** Earlier releases wrote no {@code pager}. */
        public Listing {
            pager = requireNonNullElse(pager, Pager.NONE);
        }

        public Listing(
                String list,
                String item,
                List<Entry> entries,
                @Nullable Request next,
                List<Match> matches,
                boolean scripted,
                @Nullable String nextScript) {
            this(list, item, entries, next, matches, scripted, nextScript, Pager.NONE);
        }

        public Listing(
                String list,
                String item,
                List<Entry> entries,
                @Nullable Request next,
                List<Match> matches,
                boolean scripted) {
            this(list, item, entries, next, matches, scripted, null);
        }

        @Internal
        public Listing withEntries(List<Entry> others) {
            return new Listing(list, item, others, next, matches, scripted, nextScript, pager);
        }
    }

    /** A list entry with the fields read from its own page, and its nested lists. */
    record Filled(Entry entry, boolean scripted) implements Finding {}

    /**
     * The answer to an inquiry, or else what it needs first.
     *
     * @param samples all of them, this one included
     * @param browse whether the browser should open the first page
     */
    @Internal
    record Inspected(
            List<Sample> samples,
            int requestsLeft,
            List<Request> wanted,
            boolean browse,
            @Nullable DraftReport draft,
            @Nullable MendReport mend)
            implements Finding {}

    /**
     * A body that is no page.
     *
     * @param extension the usual one for the type that its bytes have, or empty
     * @param needs the pictures, fonts and other sheets that a style sheet names
     */
    @Internal
    record File(String mediaType, String extension, List<WebUrl> needs) implements Finding {}

    /** What a page or a feed offers to a files job. The other lists are as in {@link Gallery}. */
    @Internal
    record FileLinks(
            List<FileLink> files,
            List<WebUrl> contentLinks,
            List<WebUrl> frames,
            @Nullable WebUrl next,
            FormLinks forms,
            boolean scripted)
            implements Finding {}

    record SignedOut() implements Finding {}

    /** Not what was asked for, or damaged. {@code why} is a phrase such as "not a page but application/pdf". */
    record Unusable(String why, boolean damaged) implements Finding {
        public Unusable(String why) {
            this(why, false);
        }
    }
}
