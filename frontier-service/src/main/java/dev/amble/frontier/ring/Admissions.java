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

/** Turns the next links of the backlog into tasks, as far as each policy and each host's window have room. */
record Admissions(Books books, Changes changes) {

    /** Goes on until nothing moves, since a link that another unit has claimed leaves its place to the next. */
    void fill(List<Seat> seats) {
        Map<Long, Seat> byUnit = Seat.byUnit(seats);
        List<Backlog.Link> links;
        do {
            enterOffers();
            seats.forEach(seat -> seat.policy().advance());
            enterOffers();
            links = books.backlog()
                    .next(seats.stream().flatMap(seat -> wants(seat).stream()).toList());
            admit(links, byUnit);
        } while (!links.isEmpty());
    }

    private void enterOffers() {
        books.backlog().enter(changes.offers());
        changes.offers().clear();
    }

    private static List<Backlog.Want> wants(Seat seat) {
        List<Backlog.Want> wants = new ArrayList<>();
        Map<Track, Long> rooms = new EnumMap<>(Track.class);
        for (Cursors.Cursor cursor : seat.unit().cursors().all()) {
            if (cursor.waiting() == 0) continue;
            long room = rooms.computeIfAbsent(cursor.track(), seat.policy()::room);
            long count = Math.min(room, Tasks.window(cursor.track().tier()) - cursor.open());
            if (count > 0) {
                wants.add(new Backlog.Want(seat.unit(), cursor, count));
                rooms.put(cursor.track(), room - Math.min(count, cursor.waiting()));
            }
        }
        return wants;
    }

    private void admit(List<Backlog.Link> links, Map<Long, Seat> seats) {
        List<Arrival> arrivals = links.stream()
                .map(link -> new Arrival(
                        requireNonNull(seats.get(link.unit().id())),
                        link,
                        link.errand().key()))
                .toList();
        Set<Claims.Claim> won =
                books.claims().make(arrivals.stream().map(Arrival::claim).toList());
        Map<KnownCopies.Key, Document> copies = books.copies()
                .find(arrivals.stream()
                        .flatMap(arrival -> arrival.copy().stream())
                        .toList());
        Set<UUID> wonHere = won.stream().map(Claims.Claim::key).collect(Collectors.toSet());
        for (Arrival arrival : arrivals) {
            Tally tally = arrival.seat().unit().tally();
            // An earlier link of this batch may have been declined, and so have given the claim up.
            if (won.remove(arrival.claim()) || (wonHere.contains(arrival.key()) && winsNow(arrival))) {
                admit(
                        arrival.seat(),
                        arrival.link(),
                        arrival.copy().map(copies::get).orElse(null));
            } else if (!tally.shared) {
                tally.shared = books.claims().heldByAnother(arrival.claim());
            }
        }
    }

    private boolean winsNow(Arrival arrival) {
        return !books.claims().make(List.of(arrival.claim())).isEmpty();
    }

    private static void admit(Seat seat, Backlog.Link link, @Nullable Document known) {
        Errand errand = link.errand();
        Traps.in(errand.url())
                .filter(trap -> !errand.url().equals(seat.unit().seed()))
                .ifPresentOrElse(
                        trap -> seat.policy().failed(errand, new Outcome.Failed(trap, false, 0, null)),
                        () -> seat.policy().admit(seat.turn().new Admission(Journey.of(errand, link.queue(), known))));
    }

    private record Arrival(Seat seat, Backlog.Link link, UUID key) {
        Claims.Claim claim() {
            return new Claims.Claim(seat.unit(), key);
        }

        Optional<KnownCopies.Key> copy() {
            return seat.plan()
                    .recallsAs()
                    .filter(job -> link.errand().revalidates())
                    .map(job -> new KnownCopies.Key(job, key));
        }
    }
}
