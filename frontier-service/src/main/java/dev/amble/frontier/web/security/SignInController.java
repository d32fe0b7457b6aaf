package dev.amble.frontier.web.security;

import dev.amble.common.api.SignInLink;
import dev.amble.frontier.web.dashboard.PageTemplates;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;

/** Exchanges the token, or a link's ticket, for a session. Its redirects are relative, as the dashboard's links are. */
@Controller
final class SignInController {
    private static final String TICKET = "ticket";
    private static final Duration LIFE_OF_A_TICKET = Duration.ofMinutes(5);

    /** A path below the dashboard's root with its query, as a browser sends them. */
    private static final Pattern OWN_PAGE =
            Pattern.compile("([a-z]+(/[\\w%~-][\\w%.~-]*+)*+)?(\\?[\\w%.~&=+*:/,-]*+)?");

    private final ApiToken token;
    private final BrowserSessions sessions;
    private final SignedSecrets secrets;
    private final PageTemplates templates;

    SignInController(ApiToken token, BrowserSessions sessions, SignedSecrets secrets, PageTemplates templates) {
        this.token = token;
        this.sessions = sessions;
        this.secrets = secrets;
        this.templates = templates;
    }

    private record Form(@Nullable String refusal, String next) {}

    @PostMapping("/api/sign-in-links")
    @ResponseBody
    @Operation(summary = "Make a link that signs one browser in to the dashboard, once and within five minutes")
    SignInLink signInLink() {
        SignedSecrets.Secret ticket = secrets.issue(TICKET, LIFE_OF_A_TICKET);
        return new SignInLink("/login?ticket=" + ticket.text(), ticket.expiresAt());
    }

    @GetMapping("/login")
    ResponseEntity<String> byLink(
            @RequestParam(name = "token", required = false) @Nullable String given,
            @RequestParam(required = false) @Nullable String ticket,
            @RequestParam(defaultValue = "") String next,
            HttpServletRequest request) {
        if (ticket != null) {
            return secrets.valid(TICKET, ticket).filter(secrets::revoke).isPresent()
                    ? signIn(next, request)
                    : form("That link has been used, or is older than five minutes.", next);
        }
        if (given == null) return form(null, next);
        // A token has no spaces, so these were the plus signs of a Base64 one that was pasted into the link.
        return byForm(token.matches(given) ? given : given.replace(' ', '+'), next, request);
    }

    @PostMapping("/login")
    ResponseEntity<String> byForm(
            @RequestParam(name = "token", defaultValue = "") String given,
            @RequestParam(defaultValue = "") String next,
            HttpServletRequest request) {
        return token.matches(given) ? signIn(next, request) : form("That is not this server’s token.", next);
    }

    @PostMapping("/logout")
    ResponseEntity<String> signOut(HttpServletRequest request) {
        return redirect("./login", sessions.close(request));
    }

    private ResponseEntity<String> signIn(String next, HttpServletRequest request) {
        BrowserSessions.Session session = sessions.open();
        // The page's script stores the fragment, which no server is sent. Only the dashboard's own pages have that
        // script.
        boolean own = OWN_PAGE.matcher(next).matches()
                && !next.toLowerCase(Locale.ROOT).contains("/%2e")
                && AccessLevel.of("/" + next.split("\\?", 2)[0]) == AccessLevel.DASHBOARD;
        return redirect(
                "./" + (own ? next : "") + "#formToken=" + session.formToken(), sessions.cookie(session, request));
    }

    private ResponseEntity<String> form(@Nullable String refusal, String next) {
        var answer = ResponseEntity.status(HttpStatus.UNAUTHORIZED)
                .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"amble\"");
        return templates.bare(answer, "sign-in", new Form(refusal, next));
    }

    private static ResponseEntity<String> redirect(String target, String cookie) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .header(HttpHeaders.LOCATION, target)
                .header(HttpHeaders.SET_COOKIE, cookie)
                .header(HttpHeaders.CACHE_CONTROL, "no-store")
                .build();
    }
}
