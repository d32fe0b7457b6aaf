package dev.amble.frontier.kind.records;

import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Works through the pages of a list: picks the entries that are new, and decides whether to go on to the next page. */
record ListWalker(DecisionBuilder<RecordsState> decision) {
    private static final int PAGES_WITHOUT_NEWS_TO_STOP = 2;

    /** Asks whether the unit has read a page with the same entries under another address. */
    record SeenPage(ListPage page, List<UUID> keys) implements Query.FirstSeen {}

    record SeenEntries(ListPage page) implements Query.FirstSeen {
        @Override
        public List<UUID> keys() {
            return page.entries().stream().map(ListedEntry::sighting).toList();
        }
    }

    void read(Finding.Listing listing, Purpose.Listing at, Document document) {
        ListPage page = ListPage.of(job().list(listing.list()), listing, at, document);
        if (!page.atTop()) decision.state().nested.read(listing, document);
        if (nofollow(page) && page.list().link() != null && !listing.entries().isEmpty()) {
            incomplete(page, RobotsTags.NO_LINKS.detail());
            return;
        }
        Optional<String> job = decision.plan().remembersAs();
        if (job.isPresent()
                && !listing.entries().isEmpty()
                && decision.state().rekeyed.add(listing.list())) {
            decision.add(new RecordQuery.Rekey(
                    job.get(), new Rekeying(page.list(), listing.pager().parameters())));
        }
        decision.add(new RecordQuery.FormerIdsOfPage(page));
    }

    void rekeyed(ListSpec list, RecordQuery.Rekey.Answer done) {
        if (done.moved() + done.merged() > 0) {
            decision.note(
                    "the key of list %s has changed: %d stored records got their new key, and %d duplicates were merged"
                            .formatted(list.name(), done.moved(), done.merged()));
        }
        if (done.clashing() > 0) {
            decision.note(
                    "%d stored records of list %s keep their old key, since others have the same %s; add a field to key"
                            .formatted(done.clashing(), list.name(), String.join(" and ", list.key())));
        }
    }

    void keyed(ListPage page) {
        List<Entry> entries = page.listing().entries();
        boolean paged = page.listing().next() != null || page.at().offset() > 0;
        if (paged && !entries.isEmpty()) {
            UUID key = RecordKeys.ofPage(
                    page.list(), entries, page.at().parent(), page.document().url());
            decision.add(new SeenPage(page, List.of(key)));
        } else {
            decision.add(new SeenEntries(page));
        }
    }

    void pageCompared(ListPage page, boolean isNew) {
        if (isNew) {
            decision.add(new SeenEntries(page));
        } else {
            entriesCompared(page, Set.of());
        }
    }

    void entriesCompared(ListPage page, Set<UUID> newSightings) {
        Set<UUID> untaken = new HashSet<>(newSightings);
        var entries = new EntryCollector(decision);
        for (ListedEntry entry : page.entries()) {
            if (untaken.remove(entry.sighting())) entries.listed(entry);
        }
        Purpose.Counted counted = page.at().counted();
        if (counted != null && counted.gap() != null && !newSightings.isEmpty()) {
            incomplete(
                    page,
                    "it has entries, but the page before it, %s, gave none in two tries".formatted(counted.gap()));
        }
        turnPage(page, newSightings.isEmpty() ? page.at().barren() + 1 : 0);
    }

    /** Enqueues the page of an entry, or a further page of a list. */
    void enqueue(Errand errand) {
        Track track = RecordsJob.trackOf(errand);
        if (track == Track.NESTED && decision.plan().bounds().excludes(errand.url())) return;
        if (track != Track.PAGES) {
            decision.plan().remembersAs().ifPresent(name -> decision.add(new RecordWrite.OwePage(name, errand)));
        }
        decision.add(new JobEffect.Enqueue(track, errand));
    }

    private void turnPage(ListPage page, int pagesWithoutNews) {
        Finding.Listing listing = page.listing();
        Purpose.Listing at = page.at();
        String ended = whyPagingEnds(page, pagesWithoutNews);
        if (ended != null) {
            if (!page.atTop()) return;
            decision.state().pagingEnded = ended;
            decision.state().nextPageWasEmpty = listing.entries().isEmpty()
                    && at.offset() > 0
                    && at.counted() == null
                    && !listing.pager().saysEmpty();
        } else if (nofollow(page) && page.list().pageParam() == null) {
            incomplete(page, RobotsTags.NO_LINKS.detail());
        } else if (listing.next() == null) {
            incomplete(
                    page,
                    "its next link is the script %s; make a link from it with regex and template"
                            .formatted(listing.nextScript()));
        } else {
            int offset = at.offset() + listing.entries().size();
            enqueue(new Errand(
                    listing.next(),
                    new Purpose.Listing(
                            page.list().name(), at.parent(), offset, pagesWithoutNews, EmptyPages.after(page))));
        }
    }

    /** The last entry decides, since pinned ones at the top of a page may be of any age. */
    private @Nullable String whyPagingEnds(ListPage page, int pagesWithoutNews) {
        Finding.Listing listing = page.listing();
        List<Entry> entries = listing.entries();
        Entry.Listed last =
                entries.isEmpty() ? null : entries.get(entries.size() - 1).date();
        Mark mark = decision.state().mark;
        if (page.atTop() && mark.covers(last)) {
            return mark.leavesOut(last) ? "the listing reached --since" : "the listing reached the last run's mark";
        }
        if (listing.next() == null && listing.nextScript() == null) return "the listing ended";
        return pagesWithoutNews >= PAGES_WITHOUT_NEWS_TO_STOP ? "two pages in a row had nothing new" : null;
    }

    /** The list cannot be read whole. For the top list that alerts, so that the mark stays. */
    private void incomplete(ListPage page, String why) {
        Document document = page.document();
        if (page.atTop()) {
            decision.state().brokenListing =
                    new Alert(Alert.Kind.SKIPPED, document.url() + ": " + why, document.url(), document.body());
        } else {
            decision.note(why);
        }
    }

    private boolean nofollow(ListPage page) {
        return decision.plan().tagsOf(page.document()).nofollow();
    }

    private RecordsJob job() {
        return new RecordsJob(decision.plan());
    }
}
