package dev.amble.reveal.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** The size at which a drawing is shown (SVG 2, "Intrinsic sizing properties of SVG content"). */
final class SvgSize {
    private static final int HEAD = 32 * 1024;
    private static final String NUMBER = "([+-]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)";
    private static final Pattern LENGTH = Pattern.compile(NUMBER + "\\s*([a-z]*)");
    private static final Pattern VIEW_BOX = Pattern.compile(String.join("[\\s,]+", Collections.nCopies(4, NUMBER)));
    private static final Map<String, Double> PIXELS_PER_UNIT = Map.of(
            "", 1.0, "px", 1.0, "in", 96.0, "cm", 96 / 2.54, "mm", 96 / 25.4, "pt", 96 / 72.0, "pc", 16.0, "em", 16.0,
            "ex", 8.0);

    /** What browsers give a drawing that names no size. */
    private static final PixelSize DEFAULT = new PixelSize(300, 150);

    private SvgSize() {}

    static PixelSize size(Bytes file) throws IOException {
        Element root;
        try (InputStream bytes = file.open()) {
            root = Parser.xmlParser()
                    .parseInput(new String(bytes.readNBytes(HEAD), UTF_8), "")
                    .firstElementChild();
        }
        if (root == null) return DEFAULT;
        double width = pixels(root.attr("width"));
        double height = pixels(root.attr("height"));
        if (width > 0 && height > 0) return rounded(width, height);
        Matcher box =
                VIEW_BOX.matcher(root.attributes().getIgnoreCase("viewBox").strip());
        double boxWidth = box.matches() ? Double.parseDouble(box.group(3)) : 0;
        double boxHeight = box.matches() ? Double.parseDouble(box.group(4)) : 0;
        if (boxWidth <= 0 || boxHeight <= 0) {
            return rounded(width > 0 ? width : DEFAULT.width(), height > 0 ? height : DEFAULT.height());
        }
        double scale = width > 0 ? width / boxWidth : height > 0 ? height / boxHeight : 1;
        return rounded(boxWidth * scale, boxHeight * scale);
    }

    /** 0 for a percentage, which depends on the page. */
    private static double pixels(String length) {
        Matcher parts = LENGTH.matcher(length.strip());
        return parts.matches()
                ? Double.parseDouble(parts.group(1)) * PIXELS_PER_UNIT.getOrDefault(parts.group(2), 0.0)
                : 0;
    }

    private static PixelSize rounded(double width, double height) {
        return new PixelSize((int) Math.max(1, Math.rint(width)), (int) Math.max(1, Math.rint(height)));
    }
}
