package dev.amble.frontier.unit;

import dev.amble.frontier.db.Stored;

/** A unit's counters: saved, skipped and so on. Those that {@code history.units} shows are copied to columns. */
@Stored
public final class Tally {
    public long saved;
    public long unchanged;
    public long skipped;
    public long invalid;
    public long requests;
    public long candidates;

    /** The skipped URLs that were tried and failed, as opposed to those that were unwanted or forbidden. */
    public long failed;

    /** Items that were given a number, and then removed as duplicates. */
    public long withdrawn;

    /** Whether the unit found something that another seed of the run had already taken. */
    public boolean shared;

    public int openTasks;
    public int haltedTasks;
}
