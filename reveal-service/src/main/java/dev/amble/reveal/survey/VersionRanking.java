package dev.amble.reveal.survey;

import dev.amble.common.Internal;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.rules.PlatformRules;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Orders a picture's versions and the platform rules' guesses, likeliest largest first. */
@Internal
public final class VersionRanking {
    /** Each source may waste a request, and later ones are seldom larger than what is shown. */
    private static final int MOST_SOURCES = 8;

    private final PlatformRules rules;

    public VersionRanking(PlatformRules rules) {
        this.rules = rules;
    }

    /** Never {@code shown} itself, nor a version that is known to be no larger. */
    public List<Source> betterThan(WebUrl shown, Box file, Box layout, List<Version> versions) {
        List<Version> larger = versions.stream()
                .filter(version -> !version.url().equals(shown) && mayBeLarger(version, shown, file, layout))
                .sorted(Version.LARGEST_FIRST)
                .toList();
        return ordered(larger, rules.guesses(shown), shown);
    }

    /** For a detail page: the versions are already ordered, and the guesses from the thumbnail have been tried. */
    public List<Source> inOrder(List<Version> versions, WebUrl shown) {
        return ordered(versions, List.of(), shown);
    }

    /**
     * The page's best version may itself be scaled down, so guesses from it come first. A guess from the thumbnail
     * ranks above a version with a stated size, but below one offered as the full picture.
     */
    private List<Source> ordered(List<Version> versions, List<Source> fromShown, WebUrl shown) {
        Map<WebUrl, Source> named = new HashMap<>();
        versions.forEach(version -> named.putIfAbsent(version.url(), version.source()));
        Predicate<Version> whole =
                version -> version.grade() == Grade.ORIGINAL || (version.full() && version.width() == 0);
        Stream<Source> fromBest = versions.stream().limit(1).flatMap(best -> rules.guesses(best.url()).stream());
        Map<WebUrl, Source> ordered = new LinkedHashMap<>();
        Stream.of(
                        fromBest,
                        versions.stream().takeWhile(whole).map(Version::source),
                        fromShown.stream(),
                        versions.stream().map(Version::source))
                .flatMap(Function.identity())
                .forEach(source -> ordered.putIfAbsent(source.url(), named.getOrDefault(source.url(), source)));
        ordered.remove(shown);
        List<Source> sources = List.copyOf(ordered.values());
        List<Source> tried = List.copyOf(sources.subList(0, Math.min(MOST_SOURCES, sources.size())));
        tried.stream().filter(Source::guessed).forEach(guess -> Budget.hold(guess.url()));
        return tried;
    }

    private static boolean mayBeLarger(Version version, WebUrl shown, Box file, Box layout) {
        if (version.grade() == Grade.ORIGINAL) return true;
        if (version.width() > 0 && file.width() > 0) {
            return version.full() ? version.width() >= file.width() : version.width() > file.width();
        }
        if (version.full()) return true;
        if (version.width() > 0) return version.width() >= layout.width();
        Grade ofShown = Grade.of(shown.path()).orElse(Grade.PLAIN);
        Grade ofAddress = Grade.of(version.url().path()).orElse(Grade.PLAIN);
        return switch (version.grade()) {
            case SMALL -> false;
            case MEDIUM -> ofShown == Grade.SMALL || layout.or(file).within(version.rank() / 2);
            default -> version.evidence() == Source.Evidence.SRCSET || ofAddress.atLeast(ofShown);
        };
    }
}
