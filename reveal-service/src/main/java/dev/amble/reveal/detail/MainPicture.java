package dev.amble.reveal.detail;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.figure.PictureName;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.survey.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Identifies the picture on a detail page whose thumbnail linked here. */
final class MainPicture {
    private static final Set<String> MAIN_WORDS =
            Words.setOf("main full large big hero primary current detail view viewer the");
    private static final Set<String> MAIN_IDS = Words.setOf("image img photo picture wallpaper");

    private final WebUrl shown;
    private final PictureName name;
    private final WebUrl page;
    private final @Nullable WebUrl preview;
    private final Map<String, Long> linkedShapes;
    private final @Nullable Sighting main;

    MainPicture(WebUrl shown, WebUrl page, List<Sighting> pictures, @Nullable WebUrl preview) {
        this.shown = shown;
        this.page = page;
        this.preview = preview;
        name = PictureName.of(shown);
        linkedShapes = pictures.stream()
                .filter(picture -> picture.link() != null)
                .collect(Collectors.groupingBy(picture -> picture.tile().shape(), Collectors.counting()));
        main = pictures.stream()
                .filter(picture -> matchesThumbnail(picture)
                        || !(isNeighbour(picture) || picture.figure().kind() == Figure.Kind.LINK))
                .filter(picture -> picture.addresses().anyMatch(url -> !url.equals(shown)))
                .map(picture -> Map.entry(picture, likelihood(picture)))
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    Optional<Sighting> main() {
        return Optional.ofNullable(main);
    }

    /** Whether the page is known to show the picture, and not just likely to. */
    boolean recognised() {
        return main != null && matchesThumbnail(main);
    }

    boolean matchesThumbnail(Sighting picture) {
        return picture.addresses().anyMatch(url -> PictureName.of(url).same(name));
    }

    /** Whether an address has the name of the thumbnail or of the main picture. */
    boolean names(WebUrl url) {
        return PictureName.of(url).same(name) || (main != null && PictureName.kin(url, main.shown()));
    }

    /** Whether this is another picture's thumbnail: one in a row of links, or one with a thumbnail's size or folder. */
    boolean isNeighbour(Sighting picture) {
        Figure figure = picture.figure();
        boolean anotherSize =
                !figure.shown().equals(shown) && PictureName.of(figure.shown()).same(name);
        boolean small = figure.thumbnail() && !anotherSize;
        boolean filedAlike = PictureName.folder(figure.shown()).equals(PictureName.folder(shown));
        if (picture.link() == null) {
            return small
                    && filedAlike
                    && !picture.offersFull()
                    && !figure.shown().equals(shown);
        }
        return small || inRow(picture);
    }

    boolean inRow(Sighting picture) {
        return picture.link() != null
                && linkedShapes.getOrDefault(picture.tile().shape(), 0L) > 1;
    }

    private int likelihood(Sighting picture) {
        PictureName own = PictureName.of(picture.shown());
        Figure figure = picture.figure();
        int score = Math.min(Math.max(figure.layout().longer(), figure.file().longer()), 1200) / 40;
        if (matchesThumbnail(picture)) score += 100;
        else if (own.resembles(name) || own.resembles(PictureName.of(page))) {
            score += 50;
        }
        if (preview != null && picture.addresses().anyMatch(url -> PictureName.kin(url, preview))) score += 40;
        if (isMarkedMain(picture.tile())) score += 25;
        if (picture.offersFull()) score += 20;
        if (figure.photographic()) score += 10;
        if (picture.link() != null) score -= 15;
        if (figure.kind() != Figure.Kind.IMAGE) score -= 15;
        if (figure.thumbnail()) score -= 30;
        return score;
    }

    private static boolean isMarkedMain(Tile tile) {
        return MAIN_IDS.contains(tile.figure().element().id())
                || tile.wrappers().stream()
                        .limit(3)
                        .flatMap(Words::namesOf)
                        .anyMatch(name -> Words.anyIn(name, MAIN_WORDS));
    }
}
