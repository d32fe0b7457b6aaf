package dev.amble.reveal.signal;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.PictureName;
import dev.amble.reveal.figure.PictureUrls;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The copy of an image in {@code noscript}, which is the real picture when the visible one is a placeholder. */
final class NoscriptSignal implements Signal {
    @Override
    public Stream<Version> versions(Tile tile, Html page) {
        Element image = tile.figure().element();
        List<Element> inTile = tile.outermost().select("noscript img");
        if (inTile.size() == 1) return address(inTile.get(0), page).map(NoscriptSignal::version);
        // In a row of pictures, a noscript may belong to the one before it or to the one after it.
        return Stream.of(image.nextElementSibling(), image.previousElementSibling())
                .filter(sibling -> sibling != null && sibling.nameIs("noscript"))
                .flatMap(noscript -> noscript.getElementsByTag("img").stream())
                .flatMap(twin -> address(twin, page))
                .filter(url -> PictureName.kin(url, tile.figure().shown()))
                .map(NoscriptSignal::version);
    }

    private static Stream<WebUrl> address(Element twin, Html page) {
        boolean counter = Box.inAttributes(twin).within(1);
        return counter ? Stream.empty() : PictureUrls.any(page, twin.attr("src")).stream();
    }

    private static Version version(WebUrl url) {
        return Version.of(url, Source.Evidence.ATTRIBUTE, Grade.PLAIN);
    }
}
