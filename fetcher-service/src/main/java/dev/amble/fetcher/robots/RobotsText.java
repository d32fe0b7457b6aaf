package dev.amble.fetcher.robots;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** The lines of a robots.txt, however its owner saved or served it. */
final class RobotsText {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final Pattern AGENT = Pattern.compile("(?i)user-agent\\s*+:");
    private static final Pattern LINE_TAG = Pattern.compile("(?i)</?(br|p|div|pre|li|body)\\b[^<>]*+>");
    private static final Pattern TAG = Pattern.compile("<[^<>]*+>");

    private RobotsText() {}

    /** In UTF-8, as RFC 9309, section 2.3, has it; and where it is not that, also in the charset that it seems to be. */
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

    /** Most such pages are what the site sends for any address, and have no rules. */
    private static String ofPage(String html) {
        if (!AGENT.matcher(html).find()) return "";
        String text = TAG.matcher(LINE_TAG.matcher(html).replaceAll("\n")).replaceAll("");
        return Parser.unescapeEntities(text, true).replace('\u00A0', ' ');
    }
}
