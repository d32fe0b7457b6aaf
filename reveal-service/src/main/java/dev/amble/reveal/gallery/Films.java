package dev.amble.reveal.gallery;

import dev.amble.common.media.FileFormat;
import dev.amble.common.media.FileFormats;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import java.util.stream.Stream;

/** Finds a page's films, which an images job reports and does not collect. */
final class Films {
    private static final FileFormats VIDEO = FileFormats.ofKind(FileFormat.Kind.VIDEO);

    private Films() {}

    static Stream<LeftOut> on(Html page) {
        Stream<WebUrl> played = page.document().getElementsByTag("video").stream()
                .flatMap(video -> video.select("[src]:not(track, img)").stream().limit(1))
                .flatMap(source -> page.resolve(source.attr("src")).stream());
        Stream<WebUrl> linked = page.anchors().stream()
                .flatMap(link -> page.target(link).stream())
                .filter(VIDEO::matches);
        return Stream.concat(played, linked).map(url -> LeftOut.by(Rule.MEDIA_FILM, url, "it is a film"));
    }
}
