package dev.amble.frontier.unit;

import dev.amble.common.Internal;
import dev.amble.common.url.Host;
import dev.amble.frontier.db.Stored;
import java.util.ArrayList;
import java.util.List;

/**
 * A unit's read position in each queue of its backlog. It is kept in the unit's row, so backlog rows are never updated.
 */
@Stored
public final class Cursors {
    private List<Cursor> cursors = new ArrayList<>();
    private int nextQueue;
    private long nextPosition;

    /**
     * @param position of the last link that was read
     * @param waiting links not yet read
     * @param open tasks made from it that have not ended
     */
    public record Cursor(int queue, Host host, Track track, long position, long waiting, int open) {}

    public List<Cursor> all() {
        return List.copyOf(cursors);
    }

    public int queueOf(Host host, Track track) {
        for (Cursor cursor : cursors) {
            if (cursor.track() == track && cursor.host().equals(host)) return cursor.queue();
        }
        cursors.add(new Cursor(nextQueue, host, track, 0, 0, 0));
        return nextQueue++;
    }

    @Internal
    public Track trackOf(int queue) {
        for (Cursor cursor : cursors) {
            if (cursor.queue() == queue) return cursor.track();
        }
        throw new IllegalArgumentException("the unit has no queue " + queue);
    }

    /** Adds links to the end of a queue, and returns the position of the last. */
    public long append(int queue, int links) {
        move(queue, 0, links, 0);
        nextPosition += links;
        return nextPosition;
    }

    public void read(int queue, long position) {
        move(queue, position, -1, 0);
    }

    public void opened(int queue) {
        move(queue, 0, 0, 1);
    }

    public void closed(int queue) {
        move(queue, 0, 0, -1);
    }

    public long waiting(Track track) {
        return cursors.stream()
                .filter(cursor -> cursor.track() == track)
                .mapToLong(Cursor::waiting)
                .sum();
    }

    public int open(Track track) {
        return cursors.stream()
                .filter(cursor -> cursor.track() == track)
                .mapToInt(Cursor::open)
                .sum();
    }

    /** Links of the track that are queued or being fetched. */
    public long pending(Track track) {
        return waiting(track) + open(track);
    }

    void forgetDrained() {
        cursors.removeIf(cursor -> cursor.waiting() == 0 && cursor.open() == 0);
    }

    private void move(int queue, long position, long waiting, int open) {
        cursors.replaceAll(was -> was.queue() != queue
                ? was
                : new Cursor(
                        queue,
                        was.host(),
                        was.track(),
                        Math.max(was.position(), position),
                        was.waiting() + waiting,
                        was.open() + open));
    }
}
