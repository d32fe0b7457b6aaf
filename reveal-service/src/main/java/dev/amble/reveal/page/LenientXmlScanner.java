package dev.amble.reveal.page;

import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Scans a sitemap's tags and text in constant memory. An XML parser fails at the first bare {@code &}, and an HTML
 * parser reads the {@code &reg} of {@code &region=} as an entity; sitemaps are full of both.
 */
final class LenientXmlScanner {
    /** Room for the longest URL with its entities. A longer text or tag counts as empty. */
    private static final int LONGEST = 32 * 1024;

    private static final Pattern ENTITY = Pattern.compile("&(?:amp|lt|gt|quot|apos|#\\d{1,7}|#x\\p{XDigit}{1,6});");

    private final Reader source;
    private final char[] buffer = new char[8192];
    private final StringBuilder text = new StringBuilder();
    private int at;
    private int end;

    /** Its names are in lower case. */
    record Tag(String prefix, String name, String attributes, boolean closes, boolean empty) {
        private static final Pattern ATTRIBUTE =
                Pattern.compile("(?<!\\S)([\\w:]++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)')");

        private static Tag of(String written) {
            boolean closes = written.startsWith("/");
            int start = closes ? 1 : 0;
            int stop = start;
            while (stop < written.length() && written.charAt(stop) > ' ' && written.charAt(stop) != '/') stop++;
            String name = written.substring(start, stop).toLowerCase(Locale.ROOT);
            int colon = name.indexOf(':') + 1;
            return new Tag(
                    name.substring(0, colon),
                    name.substring(colon),
                    written.substring(stop),
                    closes,
                    written.endsWith("/"));
        }

        boolean sameName(Tag other) {
            return name.equals(other.name) && prefix.equals(other.prefix);
        }

        String attribute(String wanted) {
            for (Matcher found = ATTRIBUTE.matcher(attributes); found.find(); ) {
                if (found.group(1).equals(wanted)) return unescaped(found.group(found.group(2) != null ? 2 : 3));
            }
            return "";
        }
    }

    LenientXmlScanner(Reader source) {
        this.source = source;
    }

    boolean hasMore() throws IOException {
        if (at == end) {
            at = 0;
            end = Math.max(0, source.read(buffer));
        }
        return at < end;
    }

    boolean atTag() throws IOException {
        return hasMore() && buffer[at] == '<';
    }

    /** The rest of the line, as it is written. */
    String line(boolean stopAtTag) throws IOException {
        String line = before(stopAtTag ? "\r\n<" : "\r\n");
        if (hasMore() && !atTag()) at++;
        return line;
    }

    /** Passes over comments and declarations. Null at the end, also in the middle of a tag. */
    @Nullable
    Tag nextTag() throws IOException {
        text.setLength(0);
        while (true) {
            append(text, unescaped(before("<")));
            if (!takes("<")) return null;
            if (takes("!")) {
                if (takes("[CDATA[")) {
                    append(text, through(']'));
                } else if (takes("--")) {
                    through('-');
                }
                continue;
            }
            String written = before("<>");
            if (takes(">") && !written.startsWith("?")) return Tag.of(written);
        }
    }

    /** The text between the last two tags. */
    String textBefore() {
        return text.length() > LONGEST ? "" : text.toString();
    }

    /** Consumes as much of {@code expected} as is there. */
    private boolean takes(String expected) throws IOException {
        for (int i = 0; i < expected.length(); i++, at++) {
            if (!hasMore() || buffer[at] != expected.charAt(i)) return false;
        }
        return true;
    }

    private String before(String stops) throws IOException {
        var read = new StringBuilder();
        for (; hasMore() && stops.indexOf(buffer[at]) < 0; at++) {
            // Leading whitespace does not count towards the length.
            if (read.length() <= LONGEST && (buffer[at] > ' ' || !read.isEmpty())) read.append(buffer[at]);
        }
        return read.length() > LONGEST ? "" : read.toString();
    }

    /** Reads through the end of a comment or CDATA section: {@code mark} twice, then {@code >}. */
    private String through(char mark) throws IOException {
        var read = new StringBuilder();
        for (int marks = 0; hasMore(); ) {
            char c = buffer[at++];
            if (c == '>' && marks >= 2) return read.length() > LONGEST ? "" : read.substring(0, read.length() - 2);
            marks = c == mark ? marks + 1 : 0;
            if (read.length() <= LONGEST) read.append(c);
        }
        return "";
    }

    private static void append(StringBuilder text, String more) {
        if (text.length() <= LONGEST) text.append(more);
    }

    private static String unescaped(String written) {
        return written.indexOf('&') < 0
                ? written
                : ENTITY.matcher(written).replaceAll(entity -> character(entity.group()));
    }

    private static String character(String entity) {
        return entity.equals("&amp;") ? "&" : Matcher.quoteReplacement(Parser.unescapeEntities(entity, false));
    }
}
