package dev.amble.common.cookie;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Seeds;
import java.util.function.Function;
import java.util.regex.Pattern;
import okhttp3.Cookie;

/**
 * One cookie of a file, in any format.
 *
 * @param expiry Unix time; zero or less for a session cookie
 */
record CookieFields(
        String domain,
        boolean subdomains,
        String path,
        boolean secure,
        long expiry,
        String name,
        String value,
        boolean httpOnly) {
    private static final Pattern UNSENDABLE = Pattern.compile("[\\p{Cntrl};]");
    private static final long LAST_SECOND = 253_402_300_799L;

    Cookie cookie(Function<String, InvalidJobException> mistake) {
        if (UNSENDABLE.matcher(name + value).find()) {
            throw mistake.apply("the name or value holds a semicolon or a control character");
        }
        var cookie = new Cookie.Builder();
        try {
            cookie.name(Seeds.visible(name)).value(Seeds.visible(value)).path(path);
        } catch (IllegalArgumentException e) {
            throw mistake.apply("the name, value or path is not one that a cookie can have");
        }
        if (secure) cookie.secure();
        if (httpOnly) cookie.httpOnly();
        // Some exporters write milliseconds.
        if (expiry > 0) cookie.expiresAt(expiry > LAST_SECOND ? expiry : expiry * 1000);
        String host = domain.replaceFirst("^\\.", "").replaceFirst("^([^:]++):\\d+$", "$1");
        try {
            return (subdomains || domain.startsWith(".") ? cookie.domain(host) : cookie.hostOnlyDomain(host)).build();
        } catch (IllegalArgumentException e) {
            throw mistake.apply("the domain is not a host name");
        }
    }
}
