package dev.amble.reveal.signal;

import dev.amble.common.media.FileFormats;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.PictureName;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Words;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The link around a picture, and those over it or in its caption, where they lead to a file. */
public final class LinkSignal implements Signal {
    private static final Set<String> SERVES_FILES =
            Words.setOf("download down dl file getfile attachment attachments raw original");

    @Override
    public Stream<Version> versions(Tile tile, Html page) {
        WebUrl shown = tile.figure().shown();
        Stream<Element> around = tile.link().filter(tile.wrappers()::contains).stream();
        Stream<Element> beside = tile.linksBeside().stream()
                .filter(link -> !FullSizeLinks.namesOtherFile(link) && belongsTo(shown, link, page));
        return Stream.concat(around, beside).flatMap(link -> version(link, shown, page).stream());
    }

    /** A caption may also link to some other picture. */
    private static boolean belongsTo(WebUrl shown, Element link, Html page) {
        return link.text().length() <= 1
                || Lightboxes.mark(link)
                || FullSizeLinks.grade(link).isPresent()
                || page.target(link)
                        .filter(url -> PictureName.of(url).resembles(PictureName.of(shown)))
                        .isPresent();
    }

    private static Optional<Version> version(Element link, WebUrl shown, Html page) {
        return page.target(link)
                .filter(url -> leadsToFile(link, url, shown, page))
                .map(url -> FullSizeLinks.version(
                        link, url, FullSizeLinks.grade(link).orElse(Grade.LARGE)));
    }

    private static boolean leadsToFile(Element link, WebUrl url, WebUrl shown, Html page) {
        if (Extensions.pageAboutFile(url) || Links.isAd(url)) return false;
        if (Extensions.picture(url) || link.attr("type").startsWith("image/")) return true;
        boolean mayServeFile = url.extension().isEmpty() || FileFormats.USUAL_SERVER_SCRIPTS.matches(url);
        if (!mayServeFile || Links.isFrontPage(url)) return false;
        boolean onPictureHost =
                url.host().equals(shown.host()) && !url.host().equals(page.url().host());
        boolean besideShown =
                url.path().equals(shown.path()) && !url.path().equals(page.url().path());
        return onPictureHost
                || besideShown
                || link.hasAttr("download")
                || (Lightboxes.mark(link) && !link.hasAttr("data-pswp-src") && Links.sameSite(url, shown))
                || Words.anyIn(url.extension().isEmpty() ? lastWord(url) : url.fileName(), SERVES_FILES);
    }

    /**
     * Without an extension, only a one-word last segment such as {@code /download} counts. A slug may contain any word.
     */
    private static String lastWord(WebUrl url) {
        return url.fileName().chars().allMatch(Character::isLetter) ? url.fileName() : "";
    }
}
