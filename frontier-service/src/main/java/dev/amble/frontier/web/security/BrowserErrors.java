package dev.amble.frontier.web.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.service.Outages;
import dev.amble.frontier.run.IllegalMoveException;
import dev.amble.frontier.run.NoSuchRunException;
import dev.amble.frontier.web.dashboard.PageTemplates;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/** People get a page where programs get problem details, whatever the path. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
final class BrowserErrors implements HandlerExceptionResolver {
    static final String NO_PAGE =
            "There is no page at this address. Check it for a slip, or start from the list of runs.";

    private static final Logger LOG = LoggerFactory.getLogger(BrowserErrors.class);

    private final PageTemplates templates;

    BrowserErrors(PageTemplates templates) {
        this.templates = templates;
    }

    private record Problem(int status, String detail) {}

    /** Java's own client accepts HTML too, but it sends the token. */
    static boolean wantsPage(HttpServletRequest request) {
        return requireNonNullElse(request.getHeader(HttpHeaders.ACCEPT), "").contains("text/html")
                && !requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "")
                        .matches("(?i)Bearer .*");
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception fault) {
        if (response.isCommitted() || !wantsPage(request)) return null;
        try {
            explain(request, response, fault);
            return new ModelAndView();
        } catch (IOException gone) {
            return null;
        }
    }

    void explain(HttpServletRequest request, HttpServletResponse response, Exception fault) throws IOException {
        Problem problem = problem(fault);
        send(request, response, HttpStatus.valueOf(problem.status()), problem.detail());
    }

    void send(HttpServletRequest request, HttpServletResponse response, HttpStatus status, String detail)
            throws IOException {
        byte[] page = templates.problem(request, status, detail).getBytes(UTF_8);
        response.resetBuffer();
        response.setStatus(status.value());
        response.setContentType("text/html;charset=utf-8");
        response.setContentLength(page.length);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.setHeader("Content-Security-Policy", AccessLevel.DASHBOARD.contentSecurityPolicy());
        response.getOutputStream().write(page);
    }

    private static Problem problem(Exception fault) {
        String message = String.valueOf(fault.getMessage());
        if (fault instanceof ResponseStatusException said) {
            return new Problem(said.getStatusCode().value(), requireNonNullElse(said.getReason(), ""));
        }
        if (fault instanceof InvalidJobException) return new Problem(400, message);
        if (fault instanceof NoSuchRunException) return new Problem(404, message);
        if (fault instanceof IllegalMoveException) return new Problem(409, message);
        if (fault instanceof NoSuchFileException) return new Problem(410, "The store no longer holds this page.");
        if (fault instanceof ErrorResponse spring
                && Set.of(404, 405).contains(spring.getStatusCode().value())) {
            return new Problem(404, NO_PAGE);
        }
        if (fault instanceof TypeMismatchException || fault instanceof ErrorResponse) {
            return new Problem(400, "Part of this address or form is garbled or missing.");
        }
        if (Outages.passes(fault)) {
            return new Problem(503, "Postgres, Kafka or the body store is not answering. Try again in a moment.");
        }
        LOG.error("Cannot answer", fault);
        return new Problem(500, "The frontier failed; its log says why.");
    }
}
