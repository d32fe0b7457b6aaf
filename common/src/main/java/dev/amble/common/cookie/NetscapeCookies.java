package dev.amble.common.cookie;

import dev.amble.common.job.InvalidJobException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.Cookie;

/** Reads the cookies.txt of curl, wget and browser extensions. Values are secret, so no message quotes the file. */
public final class NetscapeCookies {
    private static final String HTTP_ONLY = "#HttpOnly_";
    private static final String REMEDY = "Export the cookies in Netscape format (cookies.txt).";
    private static final Pattern FLAG = Pattern.compile("(?i)true|false");
    private static final Pattern EXPIRY = Pattern.compile("(-?\\d{1,18}(\\.\\d+)?)?");
    private static final Pattern UNSENDABLE = Pattern.compile("[\\p{Cntrl};]");
    private static final long LAST_SECOND = 253_402_300_799L;

    private NetscapeCookies() {}

    /** In the file's order, expired cookies included. Throws {@link InvalidJobException} for a line that is no cookie. */
    public static List<Cookie> parse(String text) {
        List<String> lines = text.replaceFirst("^\uFEFF", "").lines().toList();
        List<Cookie> cookies = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).stripLeading();
            if (line.startsWith("[") || line.startsWith("{")) {
                throw new InvalidJobException("the cookie file is a JSON export. " + REMEDY);
            }
            if (line.startsWith(HTTP_ONLY)) {
                cookies.add(cookie(line.substring(HTTP_ONLY.length()), i + 1)
                        .httpOnly()
                        .build());
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                cookies.add(cookie(line, i + 1).build());
            }
        }
        return cookies;
    }

    private static Cookie.Builder cookie(String line, int number) {
        String[] fields = fields(line);
        if (!isCookie(fields)) {
            throw mistake(
                    number,
                    line.contains("=") && !line.contains("\t")
                            ? "it looks like a Cookie header, which names no site"
                            : "it lacks the fields domain, TRUE or FALSE, path, TRUE or FALSE, expiry, name and value");
        }
        String value = fields.length > 6 ? fields[6] : "";
        if (UNSENDABLE.matcher(fields[5] + value).find()) {
            throw mistake(number, "the name or value holds a semicolon or a control character");
        }
        var cookie = new Cookie.Builder().name(fields[5]).value(value).path(fields[2]);
        if (Boolean.parseBoolean(fields[3])) cookie.secure();
        long expiry = fields[4].isEmpty() ? 0 : (long) Double.parseDouble(fields[4]);
        // Some exporters write milliseconds. Zero is a session cookie.
        if (expiry > 0) cookie.expiresAt(expiry > LAST_SECOND ? expiry : expiry * 1000);
        String domain = fields[0].replaceFirst("^\\.", "").replaceFirst("^([^:]+):\\d+$", "$1");
        try {
            boolean subdomains = Boolean.parseBoolean(fields[1]) || fields[0].startsWith(".");
            return subdomains ? cookie.domain(domain) : cookie.hostOnlyDomain(domain);
        } catch (IllegalArgumentException e) {
            throw mistake(number, "the first field is not a host name");
        }
    }

    /** Editors and chat programs turn tabs into spaces, and drop the last one before an empty value. */
    private static String[] fields(String line) {
        String[] tabbed =
                Stream.of(line.stripTrailing().split("\t", 7)).map(String::trim).toArray(String[]::new);
        return isCookie(tabbed) ? tabbed : line.strip().split("\\s+", 7);
    }

    private static boolean isCookie(String[] fields) {
        return fields.length >= 6
                && FLAG.matcher(fields[1]).matches()
                && fields[2].startsWith("/")
                && FLAG.matcher(fields[3]).matches()
                && EXPIRY.matcher(fields[4]).matches();
    }

    private static InvalidJobException mistake(int line, String what) {
        return new InvalidJobException("line " + line + " of the cookie file: " + what + ". " + REMEDY);
    }
}
