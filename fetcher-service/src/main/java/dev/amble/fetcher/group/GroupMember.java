package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import dev.amble.fetcher.time.Time;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One host's place in the group of its domain and in that of its address. It gets a turn in the one and then in the other. */
@Internal
public final class GroupMember {
    private static final long STILL_WANTED = Duration.ofSeconds(2).toNanos();

    private final HostGroups groups;
    private final Requester requester;
    private boolean joined;
    private @Nullable HostGroup ofDomain;
    private @Nullable HostGroup ofAddress;
    private @Nullable InetAddress address;
    private boolean hasTurnInDomain;
    private long interval;
    private long askedAt = Time.LONG_AGO;

    public GroupMember(HostGroups groups, Requester requester) {
        this.groups = groups;
        this.requester = requester;
    }

    /**
     * Whether a request may set out now. If not, the host is woken in its turn.
     *
     * @param interval between such requests by the spacing rule, in nanoseconds
     */
    public boolean launch(long interval, long now) {
        this.interval = interval;
        askedAt = now;
        if (!joined) {
            ofDomain = Domains.of(requester.host())
                    .map(name -> groups.join(name, this))
                    .orElse(null);
            joined = true;
        }
        hasTurnInDomain = hasTurnInDomain || takeTurn(ofDomain, now);
        if (!hasTurnInDomain || !takeTurn(ofAddress, now)) return false;
        hasTurnInDomain = false;
        return true;
    }

    /** A request that has set out is going to this address. False if that was not known, and it must wait for its turn there. */
    public boolean locate(InetAddress found, long now) {
        if (found.equals(address)) return true;
        boolean first = address == null;
        if (ofAddress != null) groups.leave(ofAddress, this);
        address = found;
        ofAddress = groups.join(found.getHostAddress(), this);
        if (!first || takeTurn(ofAddress, now)) return true;
        hasTurnInDomain = true;
        return false;
    }

    /** Where its last request went. */
    public @Nullable InetAddress address() {
        return address;
    }

    /** When a request that is connected may be written. */
    public long writeDue(long now) {
        long due = now;
        for (HostGroup group : joinedGroups()) {
            due = Math.max(due, groups.refilled(group, now).writeDue(now));
        }
        return due;
    }

    public void written(long now) {
        joinedGroups().forEach(group -> groups.refilled(group, now).written());
    }

    /** Present while it waits for a turn, in words that complete "waiting for". */
    public Optional<String> waitingFor() {
        return joinedGroups().stream()
                .filter(group -> group.turns.has(this))
                .findFirst()
                .map(groups::describe);
    }

    /** The lane is gone. Leaving twice is harmless. */
    public void leave() {
        joinedGroups().forEach(group -> groups.leave(group, this));
        joined = false;
        ofDomain = null;
        ofAddress = null;
        address = null;
    }

    Requester requester() {
        return requester;
    }

    double perSecond(long now) {
        return now - askedAt > interval + STILL_WANTED ? 0 : 1e9 / interval;
    }

    private boolean takeTurn(@Nullable HostGroup group, long now) {
        return group == null || groups.launch(group, this, now);
    }

    private List<HostGroup> joinedGroups() {
        List<HostGroup> both = new ArrayList<>(2);
        if (ofDomain != null) both.add(ofDomain);
        if (ofAddress != null) both.add(ofAddress);
        return both;
    }
}
