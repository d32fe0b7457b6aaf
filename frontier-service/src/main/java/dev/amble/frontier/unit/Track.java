package dev.amble.frontier.unit;

import dev.amble.common.job.Tier;
import dev.amble.frontier.task.Purpose;

/** A unit's backlog has a queue for each host and track, so that its policy can hold back one kind of work. */
public enum Track {
    /** Pages, galleries, and the pages of the top list. */
    PAGES,
    SITEMAPS,
    /** Pages that the browser could scroll, should the plain ones not give enough. */
    FEEDS,
    /** The seed's content links, should its own pictures all come to nothing. */
    RESERVE,
    /** Entries of the top list. */
    ENTRIES,
    /** All that follows from an entry. */
    NESTED;

    /** @deprecated each policy now names the tracks of its own errands */
    @Deprecated
    public static Track of(Purpose purpose) {
        if (purpose instanceof Purpose.Sitemap) return SITEMAPS;
        if (purpose instanceof Purpose.Scroll) return FEEDS;
        if (purpose instanceof Purpose.Row) return ENTRIES;
        if (purpose instanceof Purpose.Fields fields) return fields.parent() == null ? ENTRIES : NESTED;
        return purpose instanceof Purpose.Listing listing && listing.parent() != null ? NESTED : PAGES;
    }

    /** The tier that most of its errands travel in. */
    public Tier tier() {
        return this == ENTRIES || this == NESTED ? Tier.DETAIL : Tier.CRAWL;
    }
}
