package dev.amble.frontier.web.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.text.Json;
import dev.amble.frontier.web.dashboard.PageLinks;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.UriUtils;

/** Every request passes here: it has the token, or comes from a signed-in browser's own dashboard, or is refused. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10) // after the character encoding is set, and before any body is read
final class AuthenticationFilter extends OncePerRequestFilter {
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(.+)"); // RFC 6750, section 2.1

    private final ApiToken token;
    private final BrowserSessions sessions;

    private final BrowserErrors pages;

    AuthenticationFilter(ApiToken token, BrowserSessions sessions, BrowserErrors pages) {
        this.pages = pages;
        this.token = token;
        this.sessions = sessions;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        AccessLevel area = AccessLevel.of(request.getRequestURI());
        protect(response, area);
        if (area == AccessLevel.OPEN || hasToken(request)) {
            chain.doFilter(request, response);
            return;
        }
        Optional<BrowserSessions.Session> session;
        try {
            session = area == AccessLevel.API ? Optional.empty() : sessions.of(request);
        } catch (DataAccessException unknownIfSignedOut) {
            pages.explain(request, response, unknownIfSignedOut);
            return;
        }
        if (session.isEmpty()) {
            askForToken(request, response, area);
        } else if (reads(request) ? mayRead(request) : mayChange(request, session.get())) {
            chain.doFilter(request, response);
        } else {
            refuse(
                    request,
                    response,
                    HttpStatus.FORBIDDEN,
                    "This request did not come from the dashboard's own pages."
                            + " If it was yours, sign in again, with JavaScript on.");
        }
    }

    private static void protect(HttpServletResponse response, AccessLevel area) {
        response.setHeader("Content-Security-Policy", area.contentSecurityPolicy());
        response.setHeader("X-Frame-Options", "DENY");
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("X-DNS-Prefetch-Control", "off");
        response.setHeader("Referrer-Policy", "same-origin");
        response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    }

    private boolean hasToken(HttpServletRequest request) {
        Matcher bearer = BEARER.matcher(requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), ""));
        return bearer.matches() && token.matches(bearer.group(1));
    }

    private static boolean reads(HttpServletRequest request) {
        return request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
    }

    /** Another page may link here, but not load anything from here. */
    private static boolean mayRead(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        return site == null
                || site.equals("same-origin")
                || site.equals("none")
                || "document".equals(request.getHeader("Sec-Fetch-Dest"));
    }

    private static boolean mayChange(HttpServletRequest request, BrowserSessions.Session session) {
        return fromOwnOrigin(request)
                && ApiToken.same(requireNonNullElse(request.getParameter("formToken"), ""), session.formToken());
    }

    /** Browsers send Fetch Metadata only over HTTPS and to loopback, and an Origin everywhere. */
    private static boolean fromOwnOrigin(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        if (site != null) return site.equals("same-origin");
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        return origin != null && origin.endsWith("://" + request.getHeader(HttpHeaders.HOST));
    }

    private void askForToken(HttpServletRequest request, HttpServletResponse response, AccessLevel area)
            throws IOException {
        boolean browser = BrowserErrors.wantsPage(request);
        if (browser && area == AccessLevel.API && !request.getRequestURI().matches("/(api|actuator)(/.*)?")) {
            pages.send(request, response, HttpStatus.NOT_FOUND, BrowserErrors.NO_PAGE);
            return;
        }
        if (browser
                ? area != AccessLevel.API
                : area == AccessLevel.DASHBOARD && request.getHeader(HttpHeaders.AUTHORIZATION) == null) {
            String asked = reads(request) ? PageLinks.self(request) : "";
            response.setStatus(HttpStatus.SEE_OTHER.value());
            response.setHeader(
                    HttpHeaders.LOCATION,
                    PageLinks.root(request) + "login"
                            + (asked.isEmpty() ? "" : "?next=" + UriUtils.encode(asked, UTF_8)));
            return;
        }
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"amble\"");
        refuse(
                request,
                response,
                HttpStatus.UNAUTHORIZED,
                "The token is missing or wrong. Send the server's AMBLE_TOKEN as"
                        + " `Authorization: Bearer TOKEN`; the amble command takes it from AMBLE_TOKEN."
                        + " The local stack's is in the file `token` of its home, by default ~/.amble.");
    }

    private void refuse(HttpServletRequest request, HttpServletResponse response, HttpStatus status, String detail)
            throws IOException {
        if (BrowserErrors.wantsPage(request)) {
            pages.send(request, response, status, detail);
            return;
        }
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        Json.MAPPER.writeValue(
                response.getOutputStream(), new Problem(status.getReasonPhrase(), status.value(), detail));
    }

    /** RFC 9457. */
    private record Problem(String title, int status, String detail) {}
}
