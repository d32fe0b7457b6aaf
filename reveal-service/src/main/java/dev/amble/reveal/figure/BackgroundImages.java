package dev.amble.reveal.figure;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.media.FileFormats;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Css;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.select.Selector;

/** Finds pictures that are shown without an image element: by a style, or by a script that reads an attribute. */
final class BackgroundImages {
    private static final Pattern BACKGROUND = Pattern.compile(
            "(?i)(?:background|--)[\\w-]{0,60}+\\s{0,20}+:[^;]{0,300}?url\\(\\s*(?:\"([^\"]*)\"|'([^']*)'|((?:[^)\\\\]++|\\\\.)*+))");

    /** CSS Syntax, section 4.3.7. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:(\\p{XDigit}{1,6})\\s?|(.))");

    private static final Pattern END_OF_RULE = Pattern.compile("}");
    private static final Pattern TILED = Pattern.compile("(?<![\\w-])repeat(-[xy])?(?![\\w-])");
    private static final Pattern LAZY = Pattern.compile(
            "data-(lazy-?)?(bg|background|src|image|img|original|thumb|thumbnail|full)(-(image|img|src|url))?");
    private static final Pattern PLAIN_SELECTOR = Pattern.compile("[\\w\\s.#>-]{0,200}[.#][\\w-]+");
    private static final Set<String> NOT_TILES =
            Words.setOf("body main script iframe video audio source input button img");

    /** Each rule costs a traversal of the page. */
    private static final int MOST_RULES = 300;

    /** A background behind more text than this is decoration. */
    private static final int LONGEST_CAPTION = 200;

    /** A longer style embeds its picture as a data URL. */
    private static final int LONGEST_STYLE = 20_000;

    private final Html page;
    private final Map<Element, WebUrl> fromSheets = new HashMap<>();

    BackgroundImages(Html page) {
        this.page = page;
        page.document().getElementsByTag("style").stream()
                .flatMap(sheet -> END_OF_RULE.splitAsStream(sheet.data()))
                .filter(rule -> rule.contains("url("))
                .limit(MOST_RULES)
                .forEach(this::apply);
    }

    Optional<Figure> at(Element element) {
        if (element.attributesSize() == 0 || NOT_TILES.contains(element.normalName())) return Optional.empty();
        return lazy(element)
                .or(() -> inStyle(element.attr("style")))
                .or(() -> Optional.ofNullable(fromSheets.get(element)))
                .filter(url -> element.stream()
                        .noneMatch(inner -> inner.nameIs("img")
                                && ImageElements.at(inner, page).isPresent()))
                .filter(url -> element.text().length() <= LONGEST_CAPTION)
                .map(url -> Figure.of(element, Figure.Kind.BACKGROUND, url));
    }

    /** A style sheet's other pictures are nearly always the theme's, so only photographs count. */
    private void apply(String rule) {
        int open = rule.lastIndexOf('{');
        if (open < 0) return;
        String selector =
                rule.substring(rule.lastIndexOf('{', open - 1) + 1, open).strip();
        Optional<WebUrl> photo = inStyle(rule.substring(open)).filter(FileFormats.PHOTOGRAPHS::matches);
        if (photo.isPresent() && PLAIN_SELECTOR.matcher(selector).matches()) {
            matching(selector).forEach(element -> fromSheets.put(element, photo.get()));
        }
    }

    private List<Element> matching(String selector) {
        try {
            return Css.select(page.document(), selector);
        } catch (Selector.SelectorParseException e) {
            return List.of(); // a browser skips such a rule too
        }
    }

    private Optional<WebUrl> lazy(Element element) {
        for (Attribute attribute : element.attributes()) {
            if (!attribute.getKey().startsWith("data-")
                    || !LAZY.matcher(attribute.getKey()).matches()) {
                continue;
            }
            String value = attribute.getValue();
            Optional<WebUrl> url =
                    value.startsWith("url(") ? inStyle("background:" + value) : PictureUrls.picture(page, value);
            if (url.isPresent()) return url;
        }
        return Optional.empty();
    }

    private Optional<WebUrl> inStyle(String style) {
        if (!style.contains("url(")
                || style.length() > LONGEST_STYLE
                || TILED.matcher(style.replace("-repeat", "")).find()) {
            return Optional.empty();
        }
        Matcher background = BACKGROUND.matcher(style);
        if (!background.find()) return Optional.empty();
        String address = requireNonNullElse(
                background.group(1), requireNonNullElse(background.group(2), "" + background.group(3)));
        return PictureUrls.written(page, ESCAPE.matcher(address).replaceAll(BackgroundImages::unescaped));
    }

    private static String unescaped(MatchResult escape) {
        if (escape.group(1) == null) return Matcher.quoteReplacement(escape.group(2));
        int code = Integer.parseInt(escape.group(1), 16);
        return Matcher.quoteReplacement(Character.toString(Character.isValidCodePoint(code) ? code : 0xFFFD));
    }
}
