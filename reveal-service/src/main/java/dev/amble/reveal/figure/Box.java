package dev.amble.reveal.figure;

import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** A picture's declared width and height in pixels. An unknown side is 0. */
public record Box(int width, int height) {
    public static final Box UNKNOWN = new Box(0, 0);

    private static final Pattern PIXELS = Pattern.compile("\\s*(\\d{1,5})(\\.\\d+)?(px)?\\s*");
    private static final Pattern STYLE_WIDTH = Pattern.compile("(?i)(?<![\\w-])width\\s*:\\s*(\\d{1,5})[.\\d]*px");
    private static final Pattern STYLE_HEIGHT = Pattern.compile("(?i)(?<![\\w-])height\\s*:\\s*(\\d{1,5})[.\\d]*px");
    private static final Pattern PAIR = Pattern.compile("(?<!\\d)(\\d{3,5})\\s*[x×X*-]\\s*(\\d{3,5})(?!\\d)");

    /** The forms in which resizers write a size. The first group is the width, and any second one the height. */
    private static final List<Pattern> IN_ADDRESS = Stream.of(
                    "[?&](?:w|width|imwidth|wid)=(\\d{1,5})(?:&(?:h|height|hei)=(\\d{1,5}))?(?:&|$)",
                    "[?&](?:resize|fit)=(\\d{1,5})(?:,|%2C)(\\d{1,5})",
                    "[?&](?:type=w|format=)(\\d{2,5})",
                    "[/-](\\d{2,5})px-[^/]+$",
                    "[/,](?:w_|width=)(\\d{2,5})[,/]",
                    "(?:google|blogspot|/size).*[/=][sw](\\d{2,4})(?:-h(\\d{2,4}))?(?:[/-]|$)",
                    "[-_/]([1-9]\\d{0,3})x([1-9]\\d{0,3})(?:/|\\.\\w+(?:\\?|$))")
            .map(Pattern::compile)
            .toList();

    /** Above this, a size in a thumbnail's name is its original's, as on wallpaper sites. */
    private static final int LARGEST_THUMBNAIL = 640;

    public static Box inAttributes(Element element) {
        return new Box(pixels(element.attr("width")), pixels(element.attr("height")));
    }

    public static Box inStyle(Element element) {
        String style = element.attr("style");
        return style.isEmpty() ? UNKNOWN : new Box(first(STYLE_WIDTH, style), first(STYLE_HEIGHT, style));
    }

    /** As in "1600 × 1200". */
    public static Box inText(String text) {
        Matcher pair = PAIR.matcher(text.replace(",", ""));
        return pair.find() ? found(pair) : UNKNOWN;
    }

    public static Box inAddress(WebUrl url) {
        Box box = IN_ADDRESS.stream()
                .map(form -> form.matcher(url.toString()))
                .filter(Matcher::find)
                .findFirst()
                .map(Box::found)
                .orElse(UNKNOWN);
        return box.longer() > LARGEST_THUMBNAIL && PictureName.saysThumbnailOf(url) ? UNKNOWN : box;
    }

    public static int pixels(String attribute) {
        Matcher pixels = PIXELS.matcher(attribute);
        return pixels.matches() ? Integer.parseInt(pixels.group(1)) : 0;
    }

    public int longer() {
        return Math.max(width, height);
    }

    public int shorter() {
        return Math.min(width, height);
    }

    public boolean known() {
        return longer() > 0;
    }

    public boolean within(int side) {
        return known() && longer() <= side;
    }

    public Box or(Box other) {
        return known() ? this : other;
    }

    private static int first(Pattern pattern, String text) {
        Matcher number = pattern.matcher(text);
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }

    private static Box found(Matcher sides) {
        String height = sides.groupCount() > 1 ? sides.group(2) : null;
        return new Box(Integer.parseInt(sides.group(1)), height == null ? 0 : Integer.parseInt(height));
    }
}
