package dev.amble.frontier.kind.images;

import dev.amble.common.Internal;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Source;
import dev.amble.common.text.Digests;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.task.Purpose;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pictures of one page that the job wants.
 *
 * @param finding that brought them: a gallery, the end of a scroll, or a picture that was itself the page. There is
 *     none for those that a scroll sends ahead
 * @param scrollTarget of the render that found them, or 0
 */
@Internal
public record ShownPictures(
        List<Candidate> candidates,
        Document page,
        Purpose.Gallery at,
        @Nullable Finding finding,
        int scrollTarget,
        @Nullable String title) {

    ShownPictures(
            List<Candidate> candidates,
            Document page,
            Purpose.Gallery at,
            @Nullable Finding finding,
            int scrollTarget) {
        this(candidates, page, at, finding, scrollTarget, titleOf(finding));
    }
    /** The keys under which the unit may have met them. */
    public List<UUID> keys() {
        return candidates.stream()
                .flatMap(candidate -> Stream.concat(
                        Stream.of(UrlKey.of(candidate.shown()), keyAsCover(candidate)),
                        linkedFile(candidate).map(UrlKey::of).stream()))
                .toList();
    }

    /** A key for each file that a thumbnail links to. */
    public List<UUID> offers() {
        return candidates.stream()
                .flatMap(candidate -> linkedFile(candidate).stream())
                .map(ShownPictures::keyAsOffer)
                .toList();
    }

    static Optional<WebUrl> linkedFile(Candidate candidate) {
        return candidate.better().stream()
                .filter(source -> source.evidence() == Source.Evidence.LINK)
                .map(Source::url)
                .findFirst();
    }

    static UUID keyAsOffer(WebUrl file) {
        return Digests.key("offer", LinkRenewal.unsigned(file));
    }

    static UUID keyAsCover(Candidate candidate) {
        return Digests.key("cover of " + candidate.detail());
    }

    private static @Nullable String titleOf(@Nullable Finding finding) {
        if (finding instanceof Finding.Scrolled end) return end.page().title();
        return finding instanceof Finding.Gallery gallery ? gallery.title() : null;
    }
}
