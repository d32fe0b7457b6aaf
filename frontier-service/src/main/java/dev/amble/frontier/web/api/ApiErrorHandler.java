package dev.amble.frontier.web.api;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.service.Outages;
import dev.amble.frontier.run.IllegalMoveException;
import dev.amble.frontier.run.NoSuchRunException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.RecordComponent;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.HandlerMapping;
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
    ProblemDetail invalid(InvalidJobException mistake, HttpServletRequest request) {
        return ProblemDetail.forStatusAndDetail(
                HttpStatus.BAD_REQUEST, RawRequestBody.hintFor(request).orElse(mistake.getMessage()));
    }

    /** The parser's own message would quote the body, which may hold cookies. */
    @Override
    protected @Nullable ResponseEntity<Object> handleHttpMessageNotReadable(
            HttpMessageNotReadableException fault, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        Object route = request.getAttribute(HandlerMapping.BEST_MATCHING_HANDLER_ATTRIBUTE, WebRequest.SCOPE_REQUEST);
        String detail = "the body must be JSON" + (route instanceof HandlerMethod method ? ": " + shapeOf(method) : "");
        return handleExceptionInternal(
                fault, ProblemDetail.forStatusAndDetail(status, detail), headers, status, request);
    }

    private static String shapeOf(HandlerMethod route) {
        return Stream.of(route.getMethod().getParameters())
                .filter(each -> each.isAnnotationPresent(RequestBody.class)
                        && each.getType().isRecord())
                .flatMap(body -> Stream.of(body.getType().getRecordComponents()))
                .map(RecordComponent::getName)
                .map(name -> "\"" + name + "\": ...")
                .collect(Collectors.joining(", ", "{", "}"));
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
