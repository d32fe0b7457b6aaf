package dev.amble.reveal.figure;

import dev.amble.reveal.html.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A size class, from small to original, as suggested by the name of an attribute, JSON key or folder. */
public enum Grade {
    SMALL(
            0,
            "thumb thumbs thumbnail thumbnails tn small sm mini tiny low lowres lqip placeholder blur blurs blurred msrc square mobile exthumbimage"),
    MEDIUM(700, "medium med mid preview sample samples regular normal scaled resized slide display"),
    PLAIN(900, "src url uri href link image img photo picture pic file path source"),
    /** Taken to be above the 2560 pixels at which WordPress, the commonest writer of srcset, stops. */
    LARGE(
            2600,
            "large larger largest big bigger full fullsize fullscreen zoom zoomed zoomfile hires highres hi high hd xl xxl xlarge huge max magnify enlarge lightbox retina"),
    ORIGINAL(100_000, "original originals orig ori origin raw master download");

    /** The width by which a version of unknown size is ranked. */
    final int assumedWidth;

    @SuppressWarnings("ImmutableEnumChecker") // Words.setOf gives an immutable set
    private final Set<String> words;

    Grade(int assumedWidth, String words) {
        this.assumedWidth = assumedWidth;
        this.words = Words.setOf(words);
    }

    /** The smaller size wins: "large_thumbnail" is a thumbnail. */
    public static Optional<Grade> of(String name) {
        List<String> words = Words.in(name);
        return Stream.of(SMALL, MEDIUM, ORIGINAL, LARGE, PLAIN)
                .filter(grade -> words.stream().anyMatch(grade.words::contains))
                .findFirst();
    }

    public static boolean isWord(String word) {
        return Stream.of(values()).anyMatch(grade -> grade.words.contains(word));
    }

    public boolean atLeast(Grade other) {
        return compareTo(other) >= 0;
    }
}
