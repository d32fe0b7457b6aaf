package dev.amble.reveal.signal;

import dev.amble.common.message.Source;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.OtherPictureKeys;
import dev.amble.reveal.figure.PictureUrls;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Words;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** Attributes that name another file, as zoom and lightbox libraries write them on an image or around it. */
final class AttributeSignal implements Signal {
    private static final Set<String> READ_ELSEWHERE = Words.setOf("src href style class id value content");

    @Override
    public Stream<Version> versions(Tile tile, Html page) {
        return tile.wrappers().stream()
                .flatMap(element -> element.attributes().asList().stream()
                        .filter(attribute -> mayName(attribute.getKey()))
                        .flatMap(attribute -> version(attribute, element, page).stream()));
    }

    private static boolean mayName(String name) {
        return !READ_ELSEWHERE.contains(name)
                && !name.endsWith("set")
                && !name.startsWith("on")
                && !OtherPictureKeys.namesOther(name);
    }

    private static Optional<Version> version(Attribute attribute, Element element, Html page) {
        String value = attribute.getValue();
        Grade named = Grade.of(attribute.getKey()).orElse(Grade.PLAIN);
        boolean sure = named.atLeast(Grade.LARGE) || attribute.getKey().endsWith("-src");
        // On an image, a plainly named attribute is for lazy loading; on a wrapper, it is for a lightbox.
        Grade grade = named == Grade.PLAIN && !element.nameIs("img") ? Grade.LARGE : named;
        return (sure ? PictureUrls.any(page, value) : PictureUrls.picture(page, value))
                .filter(url -> !Extensions.pageAboutFile(url)
                        && (sure
                                || value.contains("/")
                                || Grade.of(attribute.getKey()).isPresent()))
                .map(url -> Version.of(
                        url, Source.Evidence.ATTRIBUTE, grade, grade == Grade.LARGE ? Lightboxes.width(element) : 0))
                .map(version -> grade == Grade.PLAIN && version.width() == 0
                        ? version.inAttribute(attribute.getKey())
                        : version);
    }
}
