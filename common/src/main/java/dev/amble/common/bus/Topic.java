package dev.amble.common.bus;

/** Amble's topics, without their prefix. */
public enum Topic {
    SEEDS,
    FETCH,
    FETCHED,
    FOUND,
    RENDER,
    REPLIES,
    ITEMS,
    RESULTS,
    REJECTED;

    /** Whether only Amble's services use it, so that a large message may travel as a reference to the store. */
    boolean internal() {
        return this == FETCH || this == FETCHED || this == FOUND || this == RENDER || this == REPLIES;
    }

    /** Whether its work is shared out among replicas. */
    boolean partitioned() {
        return this == FETCH || this == FETCHED || this == FOUND || this == RENDER;
    }
}
