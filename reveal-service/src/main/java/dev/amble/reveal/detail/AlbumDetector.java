package dev.amble.reveal.detail;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.PictureName;
import dev.amble.reveal.survey.Sighting;
import java.util.List;
import java.util.Optional;

/** Tells an album or a post with several pictures from one picture's page with a strip of its neighbours. */
final class AlbumDetector {
    private static final int SMALLEST_GRID = 4;

    private AlbumDetector() {}

    static boolean isAlbum(WebUrl page, List<Sighting> pictures, MainPicture mainPicture) {
        List<Sighting> own = pictures.stream()
                .filter(picture -> picture.link() == null && !mainPicture.isNeighbour(picture))
                .toList();
        List<Sighting> linked = pictures.stream()
                .filter(picture -> picture.link() != null && mainPicture.isNeighbour(picture))
                .toList();
        Optional<Sighting> main = mainPicture.main().filter(picture -> !mainPicture.isNeighbour(picture));
        if (main.isEmpty()) {
            long unlinked =
                    pictures.stream().filter(picture -> picture.link() == null).count();
            return linked.size() > 1 || unlinked > 1 || countBelow(page, linked) > 0;
        }
        List<Sighting> ofOthers = linked.stream()
                .filter(picture -> !mainPicture.names(picture.shown()))
                .toList();
        return hasPeer(main.get(), own, mainPicture) || countBelow(page, ofOthers) > 0 || hasGrid(own);
    }

    /** Another picture counts only if it shares the main one's layout or folder. A stray one may be a banner. */
    private static boolean hasPeer(Sighting main, List<Sighting> own, MainPicture mainPicture) {
        return own.stream()
                .filter(other -> !other.equals(main)
                        && isAnotherPicture(other, main, mainPicture)
                        && other.figure().kind() == main.figure().kind())
                .anyMatch(other -> PictureName.folder(other.shown()).equals(PictureName.folder(main.shown()))
                        || (other.tile().shape().equals(main.tile().shape())
                                && other.shown().host().equals(main.shown().host())));
    }

    /** A teaser may show one of its post's pictures at full size. The main picture is then one of the others. */
    private static boolean isAnotherPicture(Sighting other, Sighting main, MainPicture mainPicture) {
        if (!mainPicture.names(other.shown())) return true;
        return !PictureName.kin(other.shown(), main.shown())
                && !other.figure().thumbnail()
                && other.tile().shape().equals(main.tile().shape());
    }

    /** Whether there are lightbox thumbnails below a cover picture. */
    private static boolean hasGrid(List<Sighting> own) {
        return own.stream().filter(Sighting::offersFull).count() >= SMALLEST_GRID;
    }

    /** An album links to URLs below its own path; a picture page links to sibling URLs. */
    private static long countBelow(WebUrl page, List<Sighting> linked) {
        if (page.http().querySize() > 0) return 0;
        String folder = page.path().replaceFirst("/(index\\.\\w+)?$", "") + "/";
        return linked.stream()
                .map(Sighting::link)
                .filter(link -> link != null && link.path().startsWith(folder))
                .count();
    }
}
