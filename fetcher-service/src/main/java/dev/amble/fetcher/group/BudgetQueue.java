package dev.amble.fetcher.group;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The hosts waiting for one group's budget, in order of arrival. Hosts with a browser request get every second turn.
 */
final class BudgetQueue {
    private final Set<GroupMember> all = new LinkedHashSet<>();
    private final Set<GroupMember> ofBrowser = new LinkedHashSet<>();
    private boolean browserIsNext;

    /** A host that is already queued keeps its place. */
    void add(GroupMember member) {
        all.add(member);
        if (member.requester().browserWaits()) ofBrowser.add(member);
    }

    void remove(GroupMember member) {
        all.remove(member);
        ofBrowser.remove(member);
    }

    GroupMember next() {
        browserIsNext = !browserIsNext;
        GroupMember member = (browserIsNext && !ofBrowser.isEmpty() ? ofBrowser : all)
                .iterator()
                .next();
        remove(member);
        return member;
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    boolean has(GroupMember member) {
        return all.contains(member);
    }

    Set<String> runs() {
        Set<String> runs = new HashSet<>();
        all.forEach(member -> runs.addAll(member.requester().waitingRuns()));
        return runs;
    }
}
