package dev.amble.frontier.trap;

/** What a page adds to those that a unit has read. */
public enum Novelty {
    SOMETHING,
    /** A number or two that may be all the difference between two real pages. */
    A_NUMBER,
    NOTHING
}
