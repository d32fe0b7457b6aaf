package dev.amble.frontier.unit;

import dev.amble.frontier.db.Stored;

/** A unit's counts. Those that {@code history.units} shows are copied to columns. */
@Stored
public final class Tally {
    public long saved;
    public long unchanged;
    public long skipped;
    public long invalid;
    public long requests;
    public long candidates;

    /** Those of the skipped that were tried and failed, as against those that were never wanted or allowed. */
    public long failed;

    /** Items that were numbered, and then proved to be the run's already. */
    public long withdrawn;

    /** Whether it came upon something that another seed of the run had already taken. */
    public boolean shared;

    public int openTasks;
    public int haltedTasks;
}
