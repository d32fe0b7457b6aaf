package dev.amble.frontier.ring;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Document;
import dev.amble.common.message.Outcome;
import dev.amble.frontier.backlog.Backlog;
import dev.amble.frontier.backlog.Claims;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.backlog.Traps;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Tasks;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Tally;
import dev.amble.frontier.unit.Track;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the next links of the backlog into tasks, as many as each policy and each host's window allow. */
record LinkAdmitter(RingTables tables, PendingWrites writes) {

    /** Repeats until no link is admitted, since a link that another unit has claimed frees its place for the next. */
    void fill(List<LockedUnit> units) {
        Map<Long, LockedUnit> byId = LockedUnit.byId(units);
        List<Backlog.Link> links;
        do {
            writes.enterOffers(tables.backlog());
            units.forEach(locked -> locked.policy().advance());
            writes.enterOffers(tables.backlog());
            links = tables.backlog()
                    .next(units.stream()
                            .flatMap(locked -> wants(locked).stream())
                            .toList());
            admit(links, byId);
        } while (!links.isEmpty());
    }

    private static List<Backlog.Want> wants(LockedUnit locked) {
        List<Backlog.Want> wants = new ArrayList<>();
        Map<Track, Long> rooms = new EnumMap<>(Track.class);
        for (Cursors.Cursor cursor : locked.unit().cursors().all()) {
            if (cursor.waiting() == 0) continue;
            long room = rooms.computeIfAbsent(cursor.track(), locked.policy()::room);
            long count =
                    Math.min(room, Tasks.window(locked.plan(), cursor.track().tier()) - cursor.open());
            if (count > 0) {
                wants.add(new Backlog.Want(locked.unit(), cursor, count));
                rooms.put(cursor.track(), room - Math.min(count, cursor.waiting()));
            }
        }
        return wants;
    }

    private void admit(List<Backlog.Link> links, Map<Long, LockedUnit> units) {
        List<NextLink> next = links.stream()
                .map(link -> new NextLink(
                        requireNonNull(units.get(link.unit().id())),
                        link,
                        link.errand().key()))
                .toList();
        Set<Claims.Claim> won =
                tables.claims().make(next.stream().map(NextLink::claim).toList());
        Map<KnownCopies.Key, Document> copies = tables.copies()
                .find(next.stream().flatMap(each -> each.copy().stream()).toList());
        Set<UUID> wonHere = won.stream().map(Claims.Claim::key).collect(Collectors.toSet());
        for (NextLink each : next) {
            Tally tally = each.locked().unit().tally();
            // An earlier link of this batch may have been declined, and so have given the claim up.
            if (won.remove(each.claim()) || (wonHere.contains(each.key()) && winsNow(each))) {
                admit(each.locked(), each.link(), each.copy().map(copies::get).orElse(null));
            } else if (!tally.shared) {
                tally.shared = tables.claims().heldByAnother(each.claim());
            }
        }
    }

    private boolean winsNow(NextLink each) {
        return !tables.claims().make(List.of(each.claim())).isEmpty();
    }

    private static void admit(LockedUnit locked, Backlog.Link link, @Nullable Document known) {
        Errand errand = link.errand();
        Traps.in(errand.url())
                .filter(trap -> !errand.url().equals(locked.unit().seed()))
                .ifPresentOrElse(
                        trap -> locked.policy().failed(errand, new Outcome.Failed(trap, false, 0, null)),
                        () -> locked.policy()
                                .admit(locked.turn()
                                .new Admission(Journey.of(errand, link.queue(), known), link.queue())));
    }

    private record NextLink(LockedUnit locked, Backlog.Link link, UUID key) {
        Claims.Claim claim() {
            return new Claims.Claim(locked.unit(), key);
        }

        Optional<KnownCopies.Key> copy() {
            return locked.plan()
                    .recallsAs()
                    .filter(job -> link.errand().revalidates())
                    .map(job -> new KnownCopies.Key(job, key));
        }
    }
}
