package dev.amble.frontier.trap;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Gist;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Judges one page, and gives each of its strides a {@link Trail}. An ordinary link gets none and is always followed,
 * and so is every link of a page that brought something new.
 */
public final class Scout {
    private static final int FILTERS_OF_A_SIEVE = 2;

    private final Address address;
    private final @Nullable Trail arrival;
    private final Map<WebUrl, Stride> strides = new HashMap<>();
    private final long figures;
    private long likeness;
    private long mould;
    private int barren;

    /** The unit's record of what it has seen. */
    @FunctionalInterface
    public interface Memory {
        /** Remembers these, and returns those that it did not know. */
        Set<UUID> firstSeen(Collection<UUID> keys);
    }

    /** @param arrival the trail of the link that led to the page */
    public Scout(WebUrl url, Finding.Page page, @Nullable Trail arrival, Ruts ruts, Memory memory) {
        this.address = new Address(url);
        this.arrival = arrival;
        boolean filtered = arrival != null && arrival.stride() == Stride.FILTER;
        for (WebUrl link : page.links()) {
            address.strideTo(link)
                    .ifPresent(
                            stride -> strides.put(link, filtered && stride == Stride.QUERY ? Stride.FILTER : stride));
        }
        Gist gist = page.gist();
        figures = gist == null ? 0 : gist.figures();
        if (gist == null) return;
        Set<Long> parts = parts(gist, page.links());
        likeness = parts.stream().mapToLong(Long::longValue).sum();
        Novelty novelty = judge(gist, parts, filtered, memory);
        mould = mould(gist);
        if (arrival == null) return;
        ruts.record(arrival, novelty);
        barren = novelty == Novelty.SOMETHING ? 0 : arrival.barren() + 1;
    }

    public @Nullable Trail trailTo(WebUrl link) {
        Stride stride = strides.get(link);
        if (stride == null) return null;
        int inARow = arrival == null ? 1 : arrival.strides() + 1;
        // Some sites answer every path with one page, whose relative links then multiply at each step down.
        boolean catchAll = stride == Stride.GROWTH
                && arrival != null
                && arrival.stride() == stride
                && mould != 0
                && mould == arrival.mould();
        return new Trail(
                stride, rut(stride, link), inARow, catchAll ? Ruts.PATIENCE : barren, likeness, figures, mould);
    }

    /** Each direction has a rut of its own, so that a calendar's empty future does not cost it its past. */
    private int rut(Stride stride, WebUrl link) {
        if (stride.directed()) return (address.family() + (address.leadsBack(link) ? " back" : " on")).hashCode();
        return arrival == null || arrival.stride().directed() ? address.family().hashCode() : arrival.rut();
    }

    private long mould(Gist gist) {
        long below = strides.entrySet().stream()
                .filter(link -> link.getValue() == Stride.GROWTH)
                .mapToLong(link -> address.fromFolder(link.getKey()).hashCode())
                .sum();
        return gist.phrases().stream().mapToLong(Long::longValue).sum() + gist.figures() + below;
    }

    /** The page's phrases, and its links but for those that it makes from its own address. */
    private Set<Long> parts(Gist gist, List<WebUrl> links) {
        Set<Long> parts = new HashSet<>(gist.phrases());
        boolean growing = arrival != null && arrival.stride() == Stride.GROWTH;
        for (WebUrl link : links) {
            Stride stride = strides.get(link);
            // What lies below a list is its content.
            if (stride == null || stride == Stride.TOKEN || (stride == Stride.GROWTH && !growing)) {
                parts.add(Digests.key(address.withoutOwnDate(address.essence(link)))
                        .getMostSignificantBits());
            }
        }
        return parts;
    }

    private Novelty judge(Gist gist, Set<Long> parts, boolean filtered, Memory memory) {
        // A filter shows a part of what its page showed, so each phrase and link is looked up, and not only their sum.
        boolean sieve = filtered || Collections.frequency(strides.values(), Stride.FILTER) >= FILTERS_OF_A_SIEVE;
        var exactly = new UUID(likeness, figures);
        var butForNumbers = new UUID(~likeness, 0);
        List<UUID> keys = new ArrayList<>(List.of(exactly, butForNumbers));
        if (sieve) parts.forEach(part -> keys.add(new UUID(1, part)));
        Set<UUID> fresh = memory.firstSeen(keys);
        if (arrival == null) return Novelty.SOMETHING;
        // A copy of a tree, such as another version of a manual, repeats other pages but not the one above it.
        if (arrival.stride() == Stride.GROWTH && likeness != arrival.likeness()) return Novelty.SOMETHING;
        if (!fresh.contains(exactly)) return Novelty.NOTHING;
        if (filtered && fresh.stream().allMatch(key -> key.equals(exactly) || key.equals(butForNumbers))) {
            return Novelty.NOTHING;
        }
        if (fresh.contains(butForNumbers) || !gist.hasNearly(arrival.figures())) return Novelty.SOMETHING;
        return arrival.stride().countsItself() ? Novelty.NOTHING : Novelty.A_NUMBER;
    }
}
