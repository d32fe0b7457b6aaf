package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import dev.amble.fetcher.time.Time;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One host's membership of its domain's group and its address's group. A request needs a token from each, in that
 * order.
 */
@Internal
public final class GroupMember {
    private static final long STILL_WANTED = Duration.ofSeconds(2).toNanos();

    private final HostGroups groups;
    private final WaitingHost requester;
    private boolean joined;
    private @Nullable HostGroup ofDomain;
    private @Nullable HostGroup ofAddress;
    private @Nullable InetAddress address;
    private boolean hasTurnInDomain;
    private long interval;
    private long askedAt = Time.LONG_AGO;

    public GroupMember(HostGroups groups, WaitingHost requester) {
        this.groups = groups;
        this.requester = requester;
    }

    /**
     * Whether a request may start connecting now. If not, the host is queued and woken when its turn comes.
     *
     * @param interval between such requests by the spacing rule, in nanoseconds
     */
    public boolean launch(long interval, long now) {
        this.interval = interval;
        askedAt = now;
        if (!joined) {
            ofDomain = RegistrableDomains.of(requester.host())
                    .map(name -> groups.join(name, this))
                    .orElse(null);
            joined = true;
        }
        hasTurnInDomain = hasTurnInDomain || takeTurn(ofDomain, now);
        if (!hasTurnInDomain || !takeTurn(ofAddress, now)) return false;
        hasTurnInDomain = false;
        return true;
    }

    /**
     * Records the address that a request resolved to. False if it is the host's first, and that group has no token now.
     */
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

    /** The address of its last request. */
    public @Nullable InetAddress address() {
        return address;
    }

    /** The earliest time at which a connected request may be written. */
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

    /** Describes the group that it is queued in, if any. The text follows "waiting for". */
    public Optional<String> waitingFor() {
        return joinedGroups().stream()
                .filter(group -> group.turns.has(this))
                .findFirst()
                .map(groups::describe);
    }

    /** Leaves both groups when the lane is evicted. Idempotent. */
    public void leave() {
        joinedGroups().forEach(group -> groups.leave(group, this));
        joined = false;
        ofDomain = null;
        ofAddress = null;
        address = null;
    }

    WaitingHost requester() {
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
