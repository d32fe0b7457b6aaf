package dev.amble.frontier.web.dashboard;

import dev.amble.common.service.Outages;
import dev.amble.frontier.run.IllegalMoveException;
import dev.amble.frontier.run.NoSuchRunException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.server.ResponseStatusException;

/** People get a page where the API gives problem details. */
@ControllerAdvice(basePackageClasses = ErrorPages.class)
@Order(Ordered.HIGHEST_PRECEDENCE)
final class ErrorPages {
    private final PageTemplates templates;

    ErrorPages(PageTemplates templates) {
        this.templates = templates;
    }

    private record Problem(String title, @Nullable String detail) {}

    @ExceptionHandler
    ResponseEntity<String> explain(Exception fault) throws Exception {
        if (fault instanceof ResponseStatusException said) {
            return page(HttpStatus.valueOf(said.getStatusCode().value()), said.getReason());
        }
        if (fault instanceof NoSuchRunException) return page(HttpStatus.NOT_FOUND, fault.getMessage());
        if (fault instanceof NoSuchFileException) return page(HttpStatus.GONE, "The store no longer holds this page.");
        if (fault instanceof IllegalMoveException) return page(HttpStatus.CONFLICT, fault.getMessage());
        if (fault instanceof TypeMismatchException) {
            return page(HttpStatus.BAD_REQUEST, "Part of this address is garbled.");
        }
        if (!Outages.passes(fault)) throw fault;
        return page(
                HttpStatus.SERVICE_UNAVAILABLE, "Postgres or the body store is not answering. Try again in a moment.");
    }

    private ResponseEntity<String> page(HttpStatus status, @Nullable String detail) {
        String title = status.getReasonPhrase();
        return templates.page(ResponseEntity.status(status), NavTab.RUNS, title, "problem", new Problem(title, detail));
    }
}
