package dev.amble.frontier.web.security;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Optional;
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
    private static final String PURPOSE = "session";

    private final ApiToken token;
    private final SignedSecrets secrets;
    private final String cookieName;

    BrowserSessions(ApiToken token, SignedSecrets secrets) {
        this.token = token;
        this.secrets = secrets;
        this.cookieName = "amble-" + token.derive("cookie name").substring(0, 6); // two stacks may share a host
    }

    record Session(SignedSecrets.Secret secret, String formToken) {}

    Session open() {
        return sessionOf(secrets.issue(PURPOSE, LIFE));
    }

    Optional<Session> of(HttpServletRequest request) {
        return Stream.of(requireNonNullElse(request.getCookies(), new Cookie[0]))
                .filter(cookie -> cookie.getName().equals(cookieName))
                .flatMap(cookie -> secrets.valid(PURPOSE, cookie.getValue()).stream())
                .findFirst()
                .map(this::sessionOf);
    }

    String cookie(Session session, HttpServletRequest request) {
        return cookie(session.secret().text(), LIFE, request);
    }

    /** Ends the request's session on every frontier, and returns the cookie that makes the browser forget it. */
    String close(HttpServletRequest request) {
        of(request).ifPresent(session -> secrets.revoke(session.secret()));
        return cookie("", Duration.ZERO, request);
    }

    /** Without a path, it belongs to the folder of the sign-in page, wherever a proxy has put that. */
    private String cookie(String value, Duration life, HttpServletRequest request) {
        return ResponseCookie.from(cookieName, value)
                .maxAge(life)
                .httpOnly(true)
                .sameSite("Lax") // so that a link in a chat opens the dashboard
                .secure(request.isSecure() || "https".equals(request.getHeader("X-Forwarded-Proto")))
                .build()
                .toString();
    }

    private Session sessionOf(SignedSecrets.Secret secret) {
        return new Session(secret, token.derive("form " + secret.nonce()));
    }
}
