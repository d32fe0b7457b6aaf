package dev.amble.common.cookie;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Seeds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.Cookie;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads the cookies.txt of curl, wget and browser extensions, also after a spreadsheet has saved it, and their JSON.
 * Values are secret, so no message quotes the file.
 */
public final class NetscapeCookies {
    static final String REMEDY = "Export the cookies in Netscape format (cookies.txt).";

    private static final String HTTP_ONLY = "#HttpOnly_";
    private static final String LACKING =
            "it lacks the fields domain, TRUE or FALSE, path, TRUE or FALSE, expiry, name and value";
    private static final Pattern PART_OF_A_COOKIE = Pattern.compile("(?i)true|false|=|[\\s,;]/");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,. ]\\d{3}){3,4}");
    private static final Pattern FLAG = Pattern.compile("(?i)true|false|[01]");
    private static final Pattern EXPIRY = Pattern.compile("(-?\\d{1,18}([.,]\\d{1,18})?([eE]\\+?\\d\\d?)?)?");
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?E\\+\\d\\d");
    private static final Pattern HEADING =
            Pattern.compile("(?i)\"?(domain|host)\"?[\\s,;].*\\bname\\b.*|sep=.?|```\\w*|[\\s,;]*+");

    /** What only a spreadsheet leaves: a padded comment, a quoted first cell, a doubled quote or a rounded expiry. */
    private static final Pattern SPREADSHEET =
            Pattern.compile("(?m)^#(?!HttpOnly_).*\\t\\t$|^\"|\\t\"\"\"|\\dE\\+\\d\\d\\t");

    private NetscapeCookies() {}

    /** In the file's order, expired cookies included. Throws {@link InvalidJobException} for a line that is no cookie. */
    public static List<Cookie> parse(String text) {
        List<String> lines = text.lines().map(Seeds::visible).toList();
        boolean quoted = SPREADSHEET.matcher(text).find();
        List<Cookie> cookies = new ArrayList<>();
        int title = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (cookies.isEmpty() && (line.startsWith("[") || line.startsWith("{"))) {
                return JsonCookies.parse("\n".repeat(i) + String.join("\n", lines.subList(i, lines.size())));
            }
            String start = line.startsWith("\"") ? line.substring(1) : line;
            boolean comment = start.startsWith("#") && !start.regionMatches(true, 0, HTTP_ONLY, 0, HTTP_ONLY.length());
            if (comment || HEADING.matcher(line).matches()) continue;
            if (cookies.isEmpty()
                    && !PART_OF_A_COOKIE.matcher(line).find()
                    && fields(line, quoted).isEmpty()) {
                if (title == 0) title = i + 1;
            } else {
                cookies.add(cookie(line, quoted, i + 1));
            }
        }
        if (cookies.isEmpty() && title > 0) throw mistake(title, LACKING);
        return cookies;
    }

    /** For a file that is to open a session. Returns its text. */
    public static String requireAny(String text) {
        if (parse(text).isEmpty()) {
            throw new InvalidJobException("the cookie file holds no cookies; sign in, and export them again");
        }
        return text;
    }

    private static Cookie cookie(String line, boolean quoted, int number) {
        List<String> fields = fields(line, quoted)
                .orElseThrow(() -> mistake(
                        number,
                        line.contains("=") && !line.contains("\t")
                                ? "it looks like a Cookie header, which names no site; give it as --header \"Cookie: ...\""
                                : LACKING));
        String value = fields.size() > 6 ? fields.get(6) : "";
        if (ROUNDED.matcher(value).matches()) throw mistake(number, "a spreadsheet has rounded the value");
        boolean httpOnly = fields.get(0).startsWith("#");
        return new CookieFields(
                        fields.get(0).replaceFirst("(?i)^" + HTTP_ONLY, ""),
                        isTrue(fields.get(1)),
                        fields.get(2),
                        isTrue(fields.get(3)),
                        expiry(fields.get(4)),
                        fields.get(5),
                        value,
                        httpOnly)
                .cookie(what -> mistake(number, what));
    }

    /** Editors and chat programs turn tabs into spaces, and drop the last one before an empty value. */
    private static Optional<List<String>> fields(String line, boolean quoted) {
        return Stream.<Supplier<List<String>>>of(
                        () -> quoted ? cells(line, '\t') : betweenTabs(line),
                        () -> List.of(line.split("\\s+", 7)),
                        () -> cells(line, ','),
                        () -> cells(line, ';'))
                .map(Supplier::get)
                .filter(NetscapeCookies::isCookie)
                .findFirst();
    }

    private static List<String> betweenTabs(String line) {
        return Stream.of(line.split("\t", 7)).map(String::strip).toList();
    }

    private static List<String> cells(String line, char separator) {
        try (CSVParser row = CSVParser.parse(
                line,
                CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(separator)
                        .setTrim(true)
                        .get())) {
            List<String> cells = row.stream().flatMap(CSVRecord::stream).toList();
            return cells.stream().skip(7).allMatch(String::isEmpty) ? cells : List.of();
        } catch (IOException | UncheckedIOException notCsv) {
            return List.of();
        }
    }

    private static boolean isCookie(List<String> fields) {
        return fields.size() >= 6
                && FLAG.matcher(fields.get(1)).matches()
                && fields.get(2).startsWith("/")
                && FLAG.matcher(fields.get(3)).matches()
                && (EXPIRY.matcher(fields.get(4)).matches()
                        || GROUPED.matcher(fields.get(4)).matches());
    }

    private static boolean isTrue(String flag) {
        return flag.equals("1") || Boolean.parseBoolean(flag);
    }

    /**
     * For a time that was rounded, as to 1.8E+09, returns the latest that it can have been. The site enforces the real
     * one.
     */
    private static long expiry(String field) {
        if (field.isEmpty()) return 0;
        if (GROUPED.matcher(field).matches()) return Long.parseLong(field.replaceAll("\\D", ""));
        var time = new BigDecimal(field.replace(',', '.'));
        double rounding = time.signum() > 0 && ROUNDED.matcher(field).matches()
                ? time.ulp().doubleValue() / 2
                : 0;
        return (long) (time.doubleValue() + rounding);
    }

    static InvalidJobException mistake(int line, String what) {
        return new InvalidJobException("line " + line + " of the cookie file: " + what + ". " + REMEDY);
    }
}
