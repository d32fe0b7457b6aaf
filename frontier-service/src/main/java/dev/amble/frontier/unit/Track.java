package dev.amble.frontier.unit;

import dev.amble.common.job.Tier;
import dev.amble.frontier.task.Purpose;

/**
 * A kind of queue in the backlog. A unit has one queue for each host and track, so that its policy can hold back one
 * kind of work.
 */
public enum Track {
    /** Pages, galleries, and the pages of the top list. */
    PAGES,
    SITEMAPS,
    /** Pages for the browser to scroll, if the plain pages give too few pictures. */
    FEEDS,
    /** The seed's content links, which are followed only if the seed page gives no picture. */
    RESERVE,
    /** Entries of the top list. */
    ENTRIES,
    /** Detail pages and nested lists below an entry. */
    NESTED,
    /** Content links of pages that have pictures. A kind of link is followed only while it gives new ones. */
    LINKS,
    /** What may add pictures to a page that has been read: the pages behind its pictures, and its style sheets. */
    POSTS,
    /** Files, and the assets of pages. */
    FILES;

    /** @deprecated each policy now names the tracks of its own errands */
    @Deprecated
    public static Track of(Purpose purpose) {
        if (purpose instanceof Purpose.Sitemap) return SITEMAPS;
        if (purpose instanceof Purpose.Scroll) return FEEDS;
        if (purpose instanceof Purpose.Row) return ENTRIES;
        if (purpose instanceof Purpose.Fields fields) return fields.parent() == null ? ENTRIES : NESTED;
        return purpose instanceof Purpose.Listing listing && listing.parent() != null ? NESTED : PAGES;
    }

    /** The tier in which most of its requests are paced. */
    public Tier tier() {
        if (this == FILES) return Tier.FILE;
        return this == ENTRIES || this == NESTED || this == POSTS ? Tier.DETAIL : Tier.CRAWL;
    }
}
