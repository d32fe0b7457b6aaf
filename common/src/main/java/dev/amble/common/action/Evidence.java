package dev.amble.common.action;

/**
 * One piece of evidence that a link acts.
 *
 * @param phrase for the user
 */
record Evidence(Weight weight, String phrase) {

    boolean isAtLeast(Weight least) {
        return weight.points >= least.points;
    }

    enum Weight {
        /** A hint that does not count where the link's label reads like a title. */
        FAINT(1),
        HINT(1),
        /** Enough with a session. */
        DOUBT(2),
        /** Enough by itself. */
        SURE(3);

        final int points;

        Weight(int points) {
            this.points = points;
        }
    }
}
