package dev.amble.reveal.figure;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** Finds what an image element shows once its lazy loader has run. */
@Internal
public final class ImageElements {
    private static final Pattern LAZY = Pattern.compile(
            "(\\w+-)?data-(cf|actual|real|img-|orig-|original-|delayed-)?src|data-echo|data-defer\\w*|.*lazy-?(load)?(-?src|-url)?");

    /** Both lazy loaders and zoom libraries use these, so they count only if no attribute in LAZY is present. */
    private static final List<String> ALSO_LAZY = List.of("data-original", "original", "file");

    private static final Set<String> PLACEHOLDERS = Words.setOf("""
            blank spacer pixel transparent trans clear empty none dummy placeholder lazy lazyload loading loader spinner""");
    private static final Set<String> PLACEHOLDER_DETAILS =
            Words.setOf("img image ajax load grey gray white default gif png svg jpg webp");

    private static final int MOST_SOURCES = 64;

    private ImageElements() {}

    public static Optional<Figure> at(Element element, Html page) {
        return switch (element.normalName()) {
            case "img", "amp-img" -> image(element, page);
            case "image" -> named(element, page, element.hasAttr("href") ? "href" : "xlink:href");
            case "object" -> named(element, page, "data");
            case "embed" -> named(element, page, "src");
            default -> Optional.empty();
        };
    }

    private static Optional<Figure> named(Element element, Html page, String attribute) {
        return PictureUrls.picture(page, element.attr(attribute))
                .map(url -> Figure.of(element, Figure.Kind.IMAGE, url));
    }

    private static Optional<Figure> image(Element image, Html page) {
        Optional<WebUrl> lazy = lazy(image, page);
        return lazy.or(() -> PictureUrls.written(page, image.attr("src")).filter(url -> !isPlaceholder(url)))
                .or(() -> offered(image)
                        .flatMap(entry -> PictureUrls.written(page, entry.url()).stream())
                        .findFirst())
                .or(() -> anyNamed(image, page))
                .or(() -> PictureUrls.picture(page, image.attr("src"))
                        .filter(url -> url.extension().startsWith("jp")))
                .map(shown -> figure(image, shown, page, lazy.isPresent()));
    }

    private static Figure figure(Element image, WebUrl shown, Html page, boolean lazy) {
        Figure figure = Figure.of(image, Figure.Kind.IMAGE, shown);
        Box listed = offered(image)
                .filter(entry -> entry.width() > 0 && page.resolve(entry.url()).equals(Optional.of(shown)))
                .map(entry -> new Box(entry.width(), 0))
                .findFirst()
                .orElse(Box.UNKNOWN);
        boolean sizedAsPlaceholder = lazy && figure.layout().within(1);
        return new Figure(
                image,
                figure.kind(),
                shown,
                figure.file().or(listed),
                sizedAsPlaceholder ? Box.UNKNOWN : figure.layout());
    }

    private static Optional<WebUrl> lazy(Element image, Html page) {
        Stream<String> plain = image.attributes().asList().stream()
                .filter(attribute -> LAZY.matcher(attribute.getKey()).matches())
                .map(Attribute::getValue);
        return Stream.concat(plain, ALSO_LAZY.stream().map(image::attr))
                .filter(value -> value.contains("/") || value.contains("."))
                .flatMap(value -> PictureUrls.written(page, value).stream())
                .filter(url -> !isPlaceholder(url))
                .findFirst();
    }

    /** For a lazy loader with an attribute of its own. */
    private static Optional<WebUrl> anyNamed(Element image, Html page) {
        return image.attributes().asList().stream()
                .filter(attribute ->
                        attribute.getKey().startsWith("data-") && !OtherPictureKeys.namesOther(attribute.getKey()))
                .flatMap(attribute -> (Grade.of(attribute.getKey()).isPresent()
                                ? PictureUrls.any(page, attribute.getValue())
                                : PictureUrls.picture(page, attribute.getValue()))
                        .stream())
                .filter(url -> !isPlaceholder(url))
                .findFirst();
    }

    private static Stream<Srcset.Entry> offered(Element image) {
        Element picture = image.parent();
        Stream<Element> sources = picture != null && picture.nameIs("picture")
                ? Stream.iterate(picture.firstElementChild(), Objects::nonNull, Element::nextElementSibling)
                        .limit(MOST_SOURCES)
                : Stream.empty();
        return Stream.concat(Stream.of(image), sources)
                .flatMap(element -> element.attributes().asList().stream())
                .filter(attribute -> attribute.getKey().endsWith("srcset"))
                .flatMap(attribute -> Srcset.parse(attribute.getValue()).stream());
    }

    private static boolean isPlaceholder(WebUrl url) {
        return url.http().querySize() < 2 && Words.saysOnly(url.fileName(), PLACEHOLDERS, PLACEHOLDER_DETAILS);
    }
}
