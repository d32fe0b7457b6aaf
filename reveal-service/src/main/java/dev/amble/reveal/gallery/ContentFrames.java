package dev.amble.reveal.gallery;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.html.Refresh;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.survey.Selection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds a page's frames (except ads, players and widgets) and the target of an immediate refresh. */
@Internal
public final class ContentFrames {
    private static final Pattern WIDGET = Pattern.compile(
            "(?i)youtu\\.?be|vimeo|dailymotion|twitch|soundcloud|spotify|tv\\.(naver|kakao)|player|/videos?/"
                    + "|maps?[./]|captcha|disqus|comment|facebook|twitter|googletagmanager|/like|/share|/login");
    private static final Set<String> CONTENT = Words.setOf("main content gallery album photos slideshow");
    private static final int LARGEST_WIDGET = 120;

    private ContentFrames() {}

    public static List<WebUrl> of(Html page, Selection selection, Margins margins) {
        // A selector that finds nothing here may be meant for the page inside the frame.
        boolean anywhere = selection.whole() || page.document().stream().noneMatch(selection::holds);
        Stream<WebUrl> frames = page.document().select("frame, iframe").stream()
                .filter(frame -> anywhere ? !margins.hold(frame) : selection.holds(frame))
                .filter(frame -> !isTiny(frame))
                .flatMap(frame -> address(frame, page).filter(url -> isContent(frame, url, page)).stream());
        Stream<WebUrl> moves = page.document().select("meta[http-equiv][content~=^\\s*[0-3]\\b]").stream()
                .filter(meta -> meta.closest("noscript") == null)
                .flatMap(meta -> Refresh.of(page, meta).stream());
        return Stream.concat(frames, moves).distinct().toList();
    }

    private static Optional<WebUrl> address(Element frame, Html page) {
        return page.resolve(frame.attr(frame.hasAttr("data-src") ? "data-src" : "src"))
                .filter(url -> !url.equals(page.url()));
    }

    private static boolean isTiny(Element frame) {
        Box box = Box.inStyle(frame).or(Box.inAttributes(frame));
        return frame.attr("width").equals("0")
                || frame.attr("height").equals("0")
                || (box.shorter() > 0 && box.shorter() <= LARGEST_WIDGET);
    }

    private static boolean isContent(Element frame, WebUrl url, Html page) {
        if (Links.isAd(url)
                || !Extensions.mayBePage(url)
                || WIDGET.matcher(url.host() + url.path()).find()) {
            return false;
        }
        return frame.nameIs("frame")
                || Links.sameSite(url, page.url())
                || Words.anyIn(
                        String.join(" ", frame.id(), frame.attr("name"), frame.attr("title"), url.path()), CONTENT);
    }
}
