package dev.amble.frontier.trap;

/** How much new content a page has, compared with the pages that its unit has read. */
public enum Novelty {
    SOMETHING,
    /** Only a number or two are new. Two real pages can differ by that little. */
    A_NUMBER,
    NOTHING
}
