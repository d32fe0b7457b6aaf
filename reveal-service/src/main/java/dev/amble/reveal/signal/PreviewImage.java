package dev.amble.reveal.signal;

import dev.amble.common.Internal;
import dev.amble.common.message.Source;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.PictureUrls;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Words;
import java.util.Optional;
import java.util.Set;

/** The picture that a page names for link previews, as in og:image. It is often a crop or a site-wide image. */
@Internal
public final class PreviewImage {
    private static final String TAGS =
            "meta[property=og:image], meta[name=og:image], meta[property=og:image:secure_url],"
                    + " meta[name=twitter:image], meta[property=twitter:image], link[rel=image_src]";
    private static final Set<String> SITE_CARD =
            Words.setOf("logo default og ogp opengraph share social card favicon icon placeholder");

    private PreviewImage() {}

    public static Optional<Version> of(Html page) {
        int width = Box.pixels(
                page.document().select("meta[property=og:image:width]").attr("content"));
        return page.document().select(TAGS).stream()
                .flatMap(tag -> PictureUrls.any(page, tag.attr(tag.nameIs("link") ? "href" : "content")).stream())
                .filter(url -> !Words.anyIn(url.fileName(), SITE_CARD))
                .findFirst()
                .map(url -> Version.of(url, Source.Evidence.DATA, Grade.PLAIN, width));
    }
}
