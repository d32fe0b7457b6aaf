package dev.amble.frontier.web.api;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.service.Outages;
import dev.amble.frontier.run.IllegalMoveException;
import dev.amble.frontier.run.NoSuchRunException;
import jakarta.servlet.http.HttpServletResponse;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;

/** Every refusal is a problem detail (RFC 9457), whose {@code detail} is one line for a person. */
@RestControllerAdvice
final class ApiErrorHandler extends ResponseEntityExceptionHandler {
    private static final Logger LOG = LoggerFactory.getLogger(ApiErrorHandler.class);

    static ResponseStatusException badRequest(String detail) {
        return new ResponseStatusException(HttpStatus.BAD_REQUEST, detail);
    }

    static ResponseStatusException notFound(String detail) {
        return new ResponseStatusException(HttpStatus.NOT_FOUND, detail);
    }

    @ExceptionHandler
    ProblemDetail invalid(InvalidJobException mistake) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, mistake.getMessage());
    }

    @ExceptionHandler
    ProblemDetail unknown(NoSuchRunException unknown) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.NOT_FOUND, unknown.getMessage());
    }

    @ExceptionHandler
    ProblemDetail illegal(IllegalMoveException illegal) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, illegal.getMessage());
    }

    /** The exception's message goes only to the log, since it may quote a row or a secret. */
    @ExceptionHandler
    ProblemDetail unforeseen(RuntimeException fault, HttpServletResponse response) {
        // Rethrowing breaks the connection, so that a partial download cannot be taken for a whole one.
        if (response.isCommitted()) throw fault;
        if (Outages.passes(fault)) {
            LOG.warn("Cannot answer at present: {}", fault.toString());
            return ProblemDetail.forStatusAndDetail(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "the frontier cannot reach its database, Kafka or the body store at present");
        }
        LOG.error("Cannot answer", fault);
        return ProblemDetail.forStatusAndDetail(
                HttpStatus.INTERNAL_SERVER_ERROR, "the frontier failed; its log says why");
    }
}
