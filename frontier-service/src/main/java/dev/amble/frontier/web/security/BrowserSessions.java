package dev.amble.frontier.web.security;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;

/**
 * Browser sign-in, with two secrets. The cookie allows reading. But cookies ignore ports (RFC 6265, section 8.5), so
 * every other server on this host receives it too. A change therefore also needs the form token, which is handed over
 * once at sign-in, is kept in the origin's own storage, and appears in no page.
 */
@Component
final class BrowserSessions {
    private static final Duration LIFE = Duration.ofDays(7);
    private static final Pattern SIGNED = Pattern.compile("(\\d{1,12})\\.([0-9a-f]+)");

    private final ApiToken token;
    private final Clock clock;
    private final String cookieName;

    BrowserSessions(ApiToken token, Clock clock) {
        this.token = token;
        this.clock = clock;
        this.cookieName = "amble-" + token.derive("cookie name").substring(0, 6); // two stacks may share a host
    }

    record Session(long expiry, String signature, String formToken) {}

    Session open() {
        return expiringAt(clock.instant().plus(LIFE).getEpochSecond());
    }

    Optional<Session> of(HttpServletRequest request) {
        return Stream.of(requireNonNullElse(request.getCookies(), new Cookie[0]))
                .filter(cookie -> cookie.getName().equals(cookieName))
                .flatMap(cookie -> verified(cookie.getValue()).stream())
                .findFirst();
    }

    String cookie(Session session, HttpServletRequest request) {
        return cookie(session.expiry() + "." + session.signature(), LIFE, request);
    }

    String noCookie(HttpServletRequest request) {
        return cookie("", Duration.ZERO, request);
    }

    private String cookie(String value, Duration life, HttpServletRequest request) {
        return ResponseCookie.from(cookieName, value)
                .path("/")
                .maxAge(life)
                .httpOnly(true)
                .sameSite("Lax") // so that a link in a chat opens the dashboard
                .secure(request.isSecure() || "https".equals(request.getHeader("X-Forwarded-Proto")))
                .build()
                .toString();
    }

    private Optional<Session> verified(String value) {
        Matcher parts = SIGNED.matcher(value);
        if (!parts.matches()) return Optional.empty();
        return Optional.of(expiringAt(Long.parseLong(parts.group(1))))
                .filter(session -> ApiToken.same(parts.group(2), session.signature()))
                .filter(session -> session.expiry() > clock.instant().getEpochSecond());
    }

    private Session expiringAt(long expiry) {
        return new Session(expiry, token.derive("session " + expiry), token.derive("form " + expiry));
    }
}
