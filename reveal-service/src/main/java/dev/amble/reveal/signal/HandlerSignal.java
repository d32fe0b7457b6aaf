package dev.amble.reveal.signal;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.PictureUrls;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Addresses in a click handler or a {@code javascript:} link, as in {@code onclick="show('big/7.jpg')"}. */
public final class HandlerSignal implements Signal {
    private static final Pattern QUOTED = Pattern.compile("'([^']*+)'(?!\\s*\\+)|\"([^\"]*+)\"(?!\\s*\\+)");
    private static final Pattern VIEWER = Pattern.compile("(?i)(image|img)\\w*\\.(php|aspx?|jsp|do|cgi)");
    private static final Pattern PAGE = Pattern.compile("[\\w/.-]+\\.s?html?");

    @Override
    public Stream<Version> versions(Tile tile, Html page) {
        return addresses(tile, page)
                .filter(HandlerSignal::mayBeFile)
                .map(url -> Version.of(
                        url, Extensions.picture(url) ? Source.Evidence.ATTRIBUTE : Source.Evidence.LINK, Grade.LARGE));
    }

    /** The page that a click opens. */
    public static Optional<WebUrl> opened(Tile tile, Html page) {
        return addresses(tile, page).filter(url -> !mayBeFile(url)).findFirst();
    }

    private static boolean mayBeFile(WebUrl url) {
        return Extensions.picture(url) || VIEWER.matcher(url.fileName()).find();
    }

    private static Stream<WebUrl> addresses(Tile tile, Html page) {
        return tile.wrappers().stream()
                .map(HandlerSignal::code)
                .flatMap(code -> QUOTED.matcher(code).results())
                .map(quoted ->
                        requireNonNullElse(quoted.group(1), quoted.group(2)).replace("\\/", "/"))
                .flatMap(text ->
                        (PAGE.matcher(text).matches() ? page.resolve(text) : PictureUrls.any(page, text)).stream());
    }

    private static String code(Element element) {
        String href = element.attr("href").strip();
        return element.attr("onclick") + (href.regionMatches(true, 0, "javascript:", 0, 11) ? href : "");
    }
}
