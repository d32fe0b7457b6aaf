package dev.amble.frontier.trap;

import dev.amble.common.Internal;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Gist;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Judges whether one page has new content, and gives a {@link Trail} to each link that the page generates from its own
 * address. An ordinary link gets none and is always followed, and so is every link of a page with new content.
 */
@Internal
public final class TrapDetector {
    private static final int FILTER_LINKS_OF_A_SEARCH_PAGE = 2;

    private final Address address;
    private final @Nullable Trail arrival;
    private final @Nullable Gist gist;
    private final Map<WebUrl, Stride> generated = new HashMap<>();
    private final Set<Long> parts;
    private final long contentHash;
    private final long numbersHash;
    private final long layoutHash;

    /** @param arrival the trail of the link that led to the page */
    public TrapDetector(WebUrl url, Finding.Page page, @Nullable Trail arrival) {
        this.address = new Address(url);
        this.arrival = arrival;
        this.gist = page.gist();
        boolean filtered = cameBy(arrival, Stride.FILTER);
        for (WebUrl link : page.links()) {
            address.strideTo(link)
                    .ifPresent(
                            stride -> generated.put(link, filtered && stride == Stride.QUERY ? Stride.FILTER : stride));
        }
        parts = gist == null ? Set.of() : parts(gist, page.links());
        contentHash = parts.stream().mapToLong(Long::longValue).sum();
        numbersHash = gist == null ? 0 : gist.figures();
        layoutHash = gist == null ? 0 : layoutHash(gist);
    }

    /** The keys to look up among those of the unit's earlier pages. None, where the page cannot be part of a trap. */
    public List<UUID> contentKeys() {
        if (gist == null) return List.of();
        List<UUID> keys = new ArrayList<>(List.of(exactKey(), keyWithoutNumbers()));
        // A filtered list is a subset of the page before it, so look up each phrase and link, and not only the whole.
        if (cameBy(arrival, Stride.FILTER)
                || Collections.frequency(generated.values(), Stride.FILTER) >= FILTER_LINKS_OF_A_SEARCH_PAGE) {
            parts.forEach(part -> keys.add(new UUID(1, part)));
        }
        return keys;
    }

    /**
     * Adds the page to the score of its series.
     *
     * @param newKeys those of the {@link #contentKeys} that the unit had not seen
     * @return how many pages in a row, this one included, have had no new content
     */
    public int score(Set<UUID> newKeys, TrapScores scores) {
        if (gist == null || arrival == null) return 0;
        Novelty novelty = novelty(gist, arrival, newKeys);
        scores.record(arrival, novelty);
        return novelty == Novelty.SOMETHING ? 0 : arrival.barren() + 1;
    }

    /** @param pagesWithoutNews as {@link #score} returned it */
    public Optional<Trail> trailTo(WebUrl link, int pagesWithoutNews) {
        Stride stride = generated.get(link);
        if (stride == null) return Optional.empty();
        int inARow = arrival == null ? 1 : arrival.strides() + 1;
        // Some sites answer every path with one page, whose relative links then multiply at each step down.
        boolean catchAll = stride == Stride.GROWTH
                && arrival != null
                && arrival.stride() == stride
                && layoutHash != 0
                && layoutHash == arrival.mould();
        return Optional.of(new Trail(
                stride,
                series(stride, link),
                inARow,
                catchAll ? TrapScores.TRAP : pagesWithoutNews,
                contentHash,
                numbersHash,
                layoutHash));
    }

    private Novelty novelty(Gist gist, Trail arrival, Set<UUID> newKeys) {
        // A copy of a tree, such as another version of a manual, repeats other pages but not the one above it.
        if (arrival.stride() == Stride.GROWTH && contentHash != arrival.likeness()) return Novelty.SOMETHING;
        if (!newKeys.contains(exactKey())) return Novelty.NOTHING;
        boolean noNewPart = List.of(exactKey(), keyWithoutNumbers()).containsAll(newKeys);
        if (arrival.stride() == Stride.FILTER && noNewPart) return Novelty.NOTHING;
        if (newKeys.contains(keyWithoutNumbers()) || !gist.hasNearly(arrival.figures())) return Novelty.SOMETHING;
        // The fingerprint leaves dates out, so a number that changes from day to day is content.
        return arrival.stride().countsItself() && arrival.stride() != Stride.DATE ? Novelty.NOTHING : Novelty.A_NUMBER;
    }

    /** Each direction is a series of its own, so that a calendar's empty future does not stop the crawl of its past. */
    private int series(Stride stride, WebUrl link) {
        if (stride.directed()) return (address.family() + (address.leadsBack(link) ? " back" : " on")).hashCode();
        return arrival == null || arrival.stride().directed() ? address.family().hashCode() : arrival.rut();
    }

    /** Hashes of the page's phrases and ordinary links. */
    private Set<Long> parts(Gist gist, List<WebUrl> links) {
        Set<Long> hashes = new HashSet<>(gist.phrases());
        for (WebUrl link : links) {
            Stride stride = generated.get(link);
            // Links below a list's own path are its content.
            if (stride == null
                    || stride == Stride.TOKEN
                    || (stride == Stride.GROWTH && !cameBy(arrival, Stride.GROWTH))) {
                hashes.add(Digests.key(address.withoutOwnDate(address.essence(link)))
                        .getMostSignificantBits());
            }
        }
        return hashes;
    }

    private long layoutHash(Gist gist) {
        long linksBelow = generated.entrySet().stream()
                .filter(link -> link.getValue() == Stride.GROWTH)
                .mapToLong(link -> address.fromFolder(link.getKey()).hashCode())
                .sum();
        return gist.phrases().stream().mapToLong(Long::longValue).sum() + gist.figures() + linksBelow;
    }

    private UUID exactKey() {
        return new UUID(contentHash, numbersHash);
    }

    private UUID keyWithoutNumbers() {
        return new UUID(~contentHash, 0);
    }

    private static boolean cameBy(@Nullable Trail arrival, Stride stride) {
        return arrival != null && arrival.stride() == stride;
    }
}
