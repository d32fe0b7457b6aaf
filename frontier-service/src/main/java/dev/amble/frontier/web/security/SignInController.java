package dev.amble.frontier.web.security;

import dev.amble.frontier.web.dashboard.PageTemplates;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Exchanges the token, from the link that {@code amble status} prints or from a form, for a session. */
@Controller
final class SignInController {
    private final ApiToken token;
    private final BrowserSessions sessions;
    private final PageTemplates templates;

    SignInController(ApiToken token, BrowserSessions sessions, PageTemplates templates) {
        this.token = token;
        this.sessions = sessions;
        this.templates = templates;
    }

    @GetMapping("/login")
    ResponseEntity<String> byLink(
            @RequestParam(name = "token", required = false) @Nullable String given, HttpServletRequest request) {
        // A token has no spaces, so these were the plus signs of a Base64 one that was pasted into the link.
        return given == null ? form(false) : byForm(token.matches(given) ? given : given.replace(' ', '+'), request);
    }

    @PostMapping("/login")
    ResponseEntity<String> byForm(
            @RequestParam(name = "token", defaultValue = "") String given, HttpServletRequest request) {
        if (!token.matches(given)) return form(true);
        BrowserSessions.Session session = sessions.open();
        // No server is sent a fragment. The page's script stores this one and takes it out of the address bar.
        return redirect("/#formToken=" + session.formToken(), sessions.cookie(session, request));
    }

    @PostMapping("/logout")
    ResponseEntity<String> signOut(HttpServletRequest request) {
        return redirect("/login", sessions.noCookie(request));
    }

    private ResponseEntity<String> form(boolean refused) {
        var answer = ResponseEntity.status(HttpStatus.UNAUTHORIZED)
                .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"amble\"");
        return templates.bare(answer, "sign-in", new Form(refused));
    }

    private static ResponseEntity<String> redirect(String target, String cookie) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .header(HttpHeaders.LOCATION, target)
                .header(HttpHeaders.SET_COOKIE, cookie)
                .header(HttpHeaders.CACHE_CONTROL, "no-store")
                .build();
    }

    private record Form(boolean refused) {}
}
