package dev.amble.reveal.figure;

import dev.amble.common.Internal;
import dev.amble.common.media.FileFormats;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One URL of a picture, with its known or estimated size.
 *
 * @param width as declared, or 0
 * @param rank the estimated width
 */
public record Version(
        WebUrl url,
        Source.Evidence evidence,
        Grade grade,
        int width,
        int rank,
        @Nullable String attribute) {
    private static final int MOST = 64;

    public static final Comparator<Version> LARGEST_FIRST = Comparator.comparingInt(Version::rank)
            .reversed()
            .thenComparing(version -> FileFormats.CONVERTED_PICTURES.matches(version.url()));

    public Version(WebUrl url, Source.Evidence evidence, Grade grade, int width, int rank) {
        this(url, evidence, grade, width, rank, null);
    }

    public static Version of(WebUrl url, Source.Evidence evidence, Grade grade) {
        return of(url, evidence, grade, 0);
    }

    /** Where the page declares no width, the address may. */
    public static Version of(WebUrl url, Source.Evidence evidence, Grade grade, int declaredWidth) {
        int width = declaredWidth > 0 ? declaredWidth : Box.inAddress(url).width();
        boolean original = grade == Grade.ORIGINAL;
        int rank = original || width == 0 ? grade.assumedWidth + width : width;
        return new Version(url, evidence, grade, width, rank);
    }

    /** Caps the list: further versions are not worth trying, and these lists are copied and compared often. */
    public static List<Version> likeliest(List<Version> versions) {
        return versions.size() <= MOST
                ? versions
                : versions.stream().sorted(LARGEST_FIRST).limit(MOST).toList();
    }

    public Version rankedAs(int likelyWidth) {
        return width > 0 ? this : new Version(url, evidence, grade, 0, likelyWidth, attribute);
    }

    /** Whether the page offers it as the full-size picture. */
    public boolean full() {
        return grade.atLeast(Grade.LARGE);
    }

    public Source source() {
        return new Source(url, evidence, attribute, width);
    }

    /** From an attribute whose name says nothing of its size. */
    @Internal
    public Version inAttribute(String name) {
        return new Version(url, evidence, grade, width, rank, name);
    }
}
