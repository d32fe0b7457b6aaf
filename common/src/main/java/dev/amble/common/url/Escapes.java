package dev.amble.common.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;

/** Percent-encoding, by the WHATWG URL standard's "percent-encoded bytes". */
public final class Escapes {
    private static final String HEX = "0123456789ABCDEF";
    private static final int REPLACEMENT = 0xFFFD;

    /** The standard leaves "|" in a path as it is. Chromium escapes it, and so does OkHttp. */
    private static final boolean[] IN_PATH = printableBut("\"#<>?\\^`{|}");

    private static final boolean[] IN_QUERY = printableBut("\"#'<>");

    /** What browsers mean by these names (WHATWG Encoding, "names and labels"). */
    private static final Map<String, String> SUPERSETS = Map.of(
            "US-ASCII", "windows-1252",
            "ISO-8859-1", "windows-1252",
            "ISO-8859-9", "windows-1254",
            "TIS-620", "x-windows-874",
            "EUC-KR", "x-windows-949",
            "GB2312", "GBK",
            "Shift_JIS", "windows-31j");

    private Escapes() {}

    /** The bytes that ASCII text stands for. A percent sign that starts no escape stands for itself. */
    public static byte[] bytes(String escaped) {
        byte[] bytes = new byte[escaped.length()];
        int length = 0;
        int at = 0;
        while (at < escaped.length()) {
            int value = valueAt(escaped, at);
            bytes[length++] = (byte) (value < 0 ? escaped.charAt(at) : value);
            at += value < 0 ? 1 : 3;
        }
        return Arrays.copyOf(bytes, length);
    }

    public static void appendByte(StringBuilder text, int value) {
        text.append('%').append(HEX.charAt((value >> 4) & 15)).append(HEX.charAt(value & 15));
    }

    /** RFC 3986, section 6.2.2: upper-case hex, and no escape for an unreserved character. */
    public static String normalised(String escaped) {
        StringBuilder text = null;
        int copied = 0;
        for (int at = escaped.indexOf('%'); at >= 0; at = escaped.indexOf('%', at + 1)) {
            int value = valueAt(escaped, at);
            if (value < 0) continue;
            boolean unreserved = value < 128 && (Character.isLetterOrDigit(value) || "-._~".indexOf(value) >= 0);
            if (!unreserved && escaped.charAt(at + 1) < 'a' && escaped.charAt(at + 2) < 'a') continue;
            if (text == null) text = new StringBuilder(escaped.length());
            text.append(escaped, copied, at);
            copied = at + 3;
            if (unreserved) {
                text.append((char) value);
            } else {
                appendByte(text, value);
            }
        }
        return text == null
                ? escaped
                : text.append(escaped, copied, escaped.length()).toString();
    }

    @Internal
    public static String decoded(String escaped) {
        return escaped.indexOf('%') < 0 ? escaped : new String(bytes(escaped), UTF_8);
    }

    /** Escapes the non-ASCII characters of the link's query in the page's charset ("query state"). */
    static String queryIn(Charset page, String link) {
        int start = link.indexOf('?');
        if (start < 0 || page.name().contains("UTF-") || !page.canEncode()) return link;
        while (start < link.length() && link.charAt(start) < 128) {
            start++;
        }
        if (start == link.length()) return link;
        Charset charset = SUPERSETS.containsKey(page.name()) ? Charset.forName(SUPERSETS.get(page.name())) : page;
        CharsetEncoder encoder = charset.newEncoder();
        var text = new StringBuilder(2 * link.length()).append(link, 0, start);
        int at = start;
        while (at < link.length()) {
            int end = endOfEncodable(link, at, encoder);
            if (end > at) {
                appendToQuery(text, link.substring(at, end).getBytes(charset));
                at = end;
            } else {
                int c = link.codePointAt(at);
                text.append(c < 128 ? Character.toString(c) : "%26%23" + scalar(c) + "%3B");
                at += Character.charCount(c);
            }
        }
        return text.toString();
    }

    private static int endOfEncodable(String link, int from, CharsetEncoder encoder) {
        int at = from;
        while (at < link.length() && link.charAt(at) >= 128) {
            int c = link.codePointAt(at);
            boolean known = Character.isBmpCodePoint(c)
                    ? encoder.canEncode((char) c)
                    : encoder.canEncode(Character.toString(c));
            if (!known) break;
            at += Character.charCount(c);
        }
        return at;
    }

    private static void appendToQuery(StringBuilder text, byte[] bytes) {
        for (byte value : bytes) {
            if (value > 0 && staysInQuery((char) value)) {
                text.append((char) value);
            } else {
                appendByte(text, value);
            }
        }
    }

    /** Takes no surrogate. */
    static void appendUtf8(StringBuilder text, char c) {
        if (c >= 0x800) {
            appendByte(text, 0xE0 | (c >> 12));
            appendByte(text, 0x80 | ((c >> 6) & 63));
        } else if (c >= 0x80) {
            appendByte(text, 0xC0 | (c >> 6));
        }
        appendByte(text, c < 0x80 ? c : 0x80 | (c & 63));
    }

    static boolean staysInPath(char c) {
        return c < 128 && IN_PATH[c];
    }

    static boolean staysInQuery(char c) {
        return c < 128 && IN_QUERY[c];
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Half a surrogate pair is no character. */
    static int scalar(int codePoint) {
        return Character.getType(codePoint) == Character.SURROGATE ? REPLACEMENT : codePoint;
    }

    /** The byte of the escape that starts here, or -1. */
    private static int valueAt(String text, int at) {
        if (text.charAt(at) != '%' || at + 2 >= text.length()) return -1;
        char high = text.charAt(at + 1);
        char low = text.charAt(at + 2);
        if (!HexFormat.isHexDigit(high) || !HexFormat.isHexDigit(low)) return -1;
        return HexFormat.fromHexDigit(high) * 16 + HexFormat.fromHexDigit(low);
    }

    private static boolean[] printableBut(String escaped) {
        boolean[] stays = new boolean[128];
        for (char c = '!'; c <= '~'; c++) {
            stays[c] = escaped.indexOf(c) < 0;
        }
        return stays;
    }
}
