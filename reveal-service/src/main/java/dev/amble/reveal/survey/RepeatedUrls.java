package dev.amble.reveal.survey;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.rules.PlatformRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Handles URLs that occur several times on a page: drops placeholders and merges duplicates. */
final class RepeatedUrls {
    /** A slider shows one picture up to three times: as a slide, as that slide's clone and as a thumbnail. */
    private static final int MOST_OF_ONE_PICTURE = 3;

    private RepeatedUrls() {}

    /**
     * A file shown for many different pictures is a placeholder or bullet. A file offered for many is a version of none.
     */
    static List<Sighting> withoutBoilerplate(List<Sighting> sightings) {
        Map<WebUrl, Set<WebUrl>> offeredFor = new HashMap<>();
        Map<WebUrl, Set<WebUrl>> leadsTo = new HashMap<>();
        for (Sighting sighting : sightings) {
            sighting.versions().forEach(version -> add(offeredFor, version.url(), sighting.shown()));
            lead(sighting).ifPresent(lead -> add(leadsTo, sighting.shown(), lead));
        }
        List<Sighting> kept = new ArrayList<>();
        for (Sighting sighting : sightings) {
            Sighting own = sighting.with(sighting.versions().stream()
                    .filter(version ->
                            offeredFor.getOrDefault(version.url(), Set.of()).size() <= MOST_OF_ONE_PICTURE)
                    .toList());
            boolean placeholder =
                    leadsTo.getOrDefault(sighting.shown(), Set.of()).size() >= MOST_OF_ONE_PICTURE;
            if (placeholder) behindPlaceholder(own).ifPresent(kept::add);
            else kept.add(own);
        }
        return kept;
    }

    /** Merges sightings that share a URL or a first guess at their original, keeping the position of the first. */
    static List<Sighting> merged(List<Sighting> sightings, PlatformRules rules) {
        List<Sighting> merged = new ArrayList<>();
        Map<String, Integer> places = new HashMap<>();
        for (Sighting sighting : sightings) {
            Stream<WebUrl> guess =
                    rules.guesses(sighting.shown()).stream().limit(1).map(Source::url);
            List<String> keys = Stream.concat(sighting.addresses(), guess)
                    .map(WebUrl::toString)
                    .toList();
            int place = keys.stream()
                    .map(places::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(merged.size());
            if (place == merged.size()) merged.add(sighting);
            else merged.set(place, joined(merged.get(place), sighting));
            Budget.hold(keys.stream().mapToLong(String::length).sum());
            keys.forEach(key -> places.putIfAbsent(key, place));
        }
        return merged;
    }

    private static Sighting joined(Sighting first, Sighting later) {
        boolean laterShows =
                first.figure().kind() == Figure.Kind.LINK && later.figure().kind() != Figure.Kind.LINK;
        Sighting kept = laterShows ? later : first;
        Sighting other = laterShows ? first : later;
        List<Version> versions = Stream.of(kept.versions(), other.versions(), List.of(other.shownVersion()))
                .flatMap(List::stream)
                .filter(version -> !version.url().equals(kept.shown()))
                .distinct()
                .toList();
        return new Sighting(kept.tile(), Version.likeliest(versions), kept.link() == null ? other.link() : kept.link());
    }

    private static Optional<WebUrl> lead(Sighting sighting) {
        return sighting.versions().stream()
                .min(Version.LARGEST_FIRST)
                .map(Version::url)
                .or(() -> Optional.ofNullable(sighting.link()));
    }

    private static Optional<Sighting> behindPlaceholder(Sighting sighting) {
        return sighting.versions().stream().max(Version.LARGEST_FIRST).map(least -> {
            Figure placeholder = sighting.figure();
            var real = new Figure(
                    placeholder.element(), placeholder.kind(), least.url(), new Box(least.width(), 0), Box.UNKNOWN);
            List<Version> others = sighting.versions().stream()
                    .filter(version -> !version.url().equals(least.url()))
                    .toList();
            return new Sighting(new Tile(real, sighting.tile().wrappers()), others, sighting.link());
        });
    }

    private static void add(Map<WebUrl, Set<WebUrl>> sets, WebUrl key, WebUrl value) {
        sets.computeIfAbsent(key, unused -> new HashSet<>()).add(value);
    }
}
