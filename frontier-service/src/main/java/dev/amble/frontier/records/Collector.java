package dev.amble.frontier.records;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Cooldown;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works through lists: stores the entries that are complete, and sends for the pages of those that are new. */
record Collector(Turn turn, ListSpec top, Logbook log, RecordBooks books) {
    private static final int BARREN_PAGES_TO_STOP = 2;

    void list(Finding.Listing listing, Purpose.Listing at, Document page) {
        ListSpec list = top.find(listing.list()).orElseThrow();
        List<Entry> entries = listing.entries();
        Purpose.Parent parent = at.parent();
        if (parent != null) log.nested.read(listing, page);
        boolean nofollow = turn.plan().tagsOf(page).nofollow();
        if (nofollow && list.link() != null && !entries.isEmpty()) {
            refuse(at, page, RobotsTags.NO_LINKS.detail());
            return;
        }
        List<String> keys = IntStream.range(0, entries.size())
                .mapToObj(i -> keyOf(list, entries.get(i), parent, at.offset() + i + 1))
                .toList();
        Function<String, UUID> sighting = key -> Digests.key(list.name(), key, parent == null ? "" : parent.key());
        boolean paged = listing.next() != null || at.offset() > 0;
        boolean repeat = paged
                && !entries.isEmpty()
                && turn.firstSeen(List.of(Keys.ofPage(list, entries, parent, page.url())))
                        .isEmpty();
        Set<UUID> fresh = repeat
                ? new HashSet<>()
                : turn.firstSeen(keys.stream().map(sighting).toList());
        int barren = fresh.isEmpty() ? at.barren() + 1 : 0;
        for (int i = 0; i < entries.size(); i++) {
            if (fresh.remove(sighting.apply(keys.get(i)))) take(list, entries.get(i), keys.get(i), parent, page);
        }
        String ended = whyPagingEnds(listing, parent == null, barren);
        if (ended == null && nofollow && list.pageParam() == null) {
            refuse(at, page, RobotsTags.NO_LINKS.detail());
        } else if (ended == null && listing.next() == null) {
            refuse(
                    at,
                    page,
                    "its next link is the script %s; make a link from it with regex and template"
                            .formatted(listing.nextScript()));
        } else if (ended == null) {
            send(new Errand(
                    requireNonNull(listing.next()),
                    new Purpose.Listing(list.name(), parent, at.offset() + entries.size(), barren)));
        } else if (parent == null) {
            log.pagingEnded = ended;
            log.nextPageWasEmpty = entries.isEmpty() && at.offset() > 0;
        }
    }

    /** A record keeps the key that it was first stored under. */
    String keyOf(ListSpec list, Entry entry, Purpose.@Nullable Parent parent, int position) {
        String key = Keys.of(list, entry, parent, position);
        return Keys.former(entry, key)
                .filter(former -> books.records().holds(turn.plan().recordsAs(), Keys.id(list.name(), former)))
                .orElse(key);
    }

    /** Stores an entry whose fields are all there, or sets it aside. Returns whether it was good. */
    boolean complete(
            ListSpec list, Entry entry, UUID entryId, String key, Purpose.@Nullable Parent parent, Document page) {
        if (!entry.problems().isEmpty()) {
            turn.tally().invalid++;
            books.records().setAside(turn.unit(), list.name(), entry, page);
            return false;
        }
        Request link = entry.link();
        var row = new RecordTable.Row(
                turn.plan().recordsAs(),
                entryId,
                list.name(),
                key,
                link == null ? page.url() : link.url(),
                entry.fields(),
                entry.date());
        UUID item = Digests.key(turn.plan().run(), row.id().toString());
        if (books.records().put(row, item, turn.now())
                || turn.plan().job().options().full()) {
            var facts = new Catch.Row(
                    list.name(),
                    key,
                    parent == null ? List.of() : List.of(parent.key()),
                    entry.fields(),
                    parent != null && link != null);
            var caught = new Catch(
                    item,
                    turn.tally().saved + 1,
                    row.url(),
                    link == null ? page.url() : link.referer(),
                    bodyOf(entry),
                    "application/json",
                    facts);
            if (turn.save(caught) && parent == null) log.savedAtTop++;
        } else {
            turn.tally().unchanged++;
        }
        var asParent = new Purpose.Parent(key, entry.fields());
        entry.follow().forEach(nested -> list(nested, new Purpose.Listing(nested.list(), asParent, 0, 0), page));
        return true;
    }

    /** The list cannot be had whole, which alerts, so that the mark stays. */
    private void refuse(Purpose.Listing at, Document page, String why) {
        if (at.parent() != null) {
            turn.note(why);
            return;
        }
        log.brokenListing = new Alert(Alert.Kind.SKIPPED, page.url() + ": " + why, page.url(), page.body());
    }

    private void take(ListSpec list, Entry entry, String key, Purpose.@Nullable Parent parent, Document page) {
        UUID id = Keys.id(list.name(), key);
        turn.tally().candidates++;
        if (parent != null) {
            books.records().addParent(turn.plan().recordsAs(), id, parent.key());
        } else if (!wantedAtTop(entry)) {
            return;
        }
        Request link = entry.link();
        if (link != null && entry.problems().isEmpty()) {
            if (!knownAndUnchanged(entry, id)) {
                send(new Errand(link, new Purpose.Fields(list.name(), id, entry, parent)));
            }
        } else if (parent == null
                && coolsDownBetweenEntries()
                && entry.problems().isEmpty()) {
            turn.enter(
                    Track.ENTRIES,
                    new Errand(
                            Request.of(page.url(), "GET", null, null, Tier.DETAIL), new Purpose.Row(key, entry, page)));
        } else if (parent == null && log.savedAtTop >= turn.plan().limit()) {
            log.limitCutAPage = true;
        } else if (!complete(list, entry, id, key, parent, page) && parent == null && entry.date() != null) {
            log.oldestMissed = earlier(log.oldestMissed, entry.date().from());
        }
    }

    private boolean wantedAtTop(Entry entry) {
        log.listed++;
        Entry.Listed date = entry.date();
        if (date != null && (log.newest == null || date.from().isAfter(log.newest))) log.newest = date.from();
        Request link = entry.link();
        return !log.mark.leavesOut(date)
                && (link == null || turn.plan().bounds().admits(link.url()));
    }

    private boolean knownAndUnchanged(Entry entry, UUID id) {
        Entry.Listed date = entry.date();
        boolean known = date != null
                && turn.plan()
                        .recallsAs()
                        .filter(job -> books.records().seenUnchanged(job, id, date, turn.now()))
                        .isPresent();
        if (known) turn.tally().unchanged++;
        return known;
    }

    /** The last entry decides, since pinned ones at the top of a page may be of any age. */
    private @Nullable String whyPagingEnds(Finding.Listing listing, boolean atTop, int barren) {
        List<Entry> entries = listing.entries();
        Entry.Listed last =
                entries.isEmpty() ? null : entries.get(entries.size() - 1).date();
        if (atTop && log.mark.covers(last)) {
            return log.mark.leavesOut(last) ? "the listing reached --since" : "the listing reached the last run's mark";
        }
        if (listing.next() == null && listing.nextScript() == null) return "the listing ended";
        return barren >= BARREN_PAGES_TO_STOP ? "two pages in a row had nothing new" : null;
    }

    private void send(Errand errand) {
        Track track = Track.of(errand.purpose());
        if (track == Track.NESTED && turn.plan().bounds().excludes(errand.url())) return;
        // A page that this run has already read must not be owed again by a later parent.
        if (track != Track.PAGES && !turn.firstSeen(List.of(errand.key())).isEmpty()) {
            turn.plan()
                    .remembersAs()
                    .ifPresent(job -> books.marks().owe(job, turn.unit().seed(), errand));
        }
        turn.enter(track, errand);
    }

    boolean coolsDownBetweenEntries() {
        Cooldown cooldown = turn.plan().job().cooldown();
        return cooldown != null && cooldown.per() == Cooldown.Per.ITEM;
    }

    private BodyRef bodyOf(Entry entry) {
        try {
            return books.store().put(new ByteArrayInputStream(Json.MAPPER.writeValueAsBytes(entry.fields())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Instant earlier(@Nullable Instant a, Instant b) {
        return a != null && a.isBefore(b) ? a : b;
    }
}
