package dev.amble.fetcher.robots;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Decodes a robots.txt into lines, whatever its charset, also when it is wrapped in HTML. */
final class RobotsText {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final Pattern AGENT = Pattern.compile("(?i)user-agent\\s*+:");
    private static final Pattern LINE_TAG = Pattern.compile("(?i)</?(br|p|div|pre|li|body)\\b[^<>]*+>");
    private static final Pattern TAG = Pattern.compile("<[^<>]*+>");

    private RobotsText() {}

    /** The text as UTF-8 (RFC 9309, section 2.3) and, if it is not valid UTF-8, also in the detected charset. */
    static List<String> readings(byte[] bytes) {
        int start = 0;
        while (start < Math.min(bytes.length, BYTE_ORDER_MARK.length) && bytes[start] == BYTE_ORDER_MARK[start]) {
            start++;
        }
        String text = new String(bytes, start, bytes.length - start, UTF_8);
        if (text.indexOf('\uFFFD') < 0 && text.indexOf('\0') < 0) return List.of(lines(text));
        try {
            return List.of(
                    lines(text),
                    lines(Text.decode(new ByteArrayInputStream(bytes), null).content()));
        } catch (IOException unrecognised) {
            return List.of(lines(text));
        }
    }

    /** The library takes quadratic time over "<", and drops a sitemap whose URL has any of these characters. */
    private static String lines(String text) {
        return PathRules.escaped(text.stripLeading().startsWith("<") ? ofPage(text) : text, "<>^`{|}");
    }

    /** Extracts rules from an HTML page. Most such pages are the site's default page and have none. */
    private static String ofPage(String html) {
        if (!AGENT.matcher(html).find()) return "";
        String text = TAG.matcher(LINE_TAG.matcher(html).replaceAll("\n")).replaceAll("");
        return Parser.unescapeEntities(text, true).replace('\u00A0', ' ');
    }
}
