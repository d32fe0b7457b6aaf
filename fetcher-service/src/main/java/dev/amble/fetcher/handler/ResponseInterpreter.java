package dev.amble.fetcher.handler;

import dev.amble.common.message.Document;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.Reasons;
import java.util.Optional;

/** Turns a task's response into a document to read, or else into an outcome. */
final class ResponseInterpreter {
    private ResponseInterpreter() {}

    /** Bodies of 401 and 403 are kept too, to show the user why access was denied. */
    static boolean keepsBody(int status) {
        return status / 100 == 2 || status == 401 || status == 403;
    }

    static Optional<Document> document(Order.Task task, Exchange<BodyRef> exchange) {
        if (exchange.trouble() != null) return Optional.empty();
        if (exchange.status() == 304) {
            return Requests.validated(task)
                    .filter(known -> known.etag() != null || known.lastModified() != null)
                    .map(known -> DocumentHeaders.confirmed(known, exchange.headers()));
        }
        return Optional.ofNullable(exchange.body())
                .filter(body -> exchange.status() / 100 == 2 && !exchange.partial() && !isNoContent(task, exchange))
                .filter(body -> refreshed(task, exchange).isEmpty())
                .map(body -> DocumentHeaders.of(task.request().url(), body, exchange.headers()));
    }

    /** For an exchange that gave no document. */
    static Outcome outcome(Order.Task task, Exchange<BodyRef> exchange) {
        int status = exchange.status();
        Outcome trouble = exchange.trouble();
        if (trouble != null) {
            return exchange.challenged()
                    ? new Outcome.Failed(Reasons.of(trouble), true, status, exchange.body())
                    : trouble;
        }
        if (exchange.redirects()) {
            return exchange.target(task.request().url())
                    .<Outcome>map(target -> new Outcome.Redirected(target, status))
                    .orElse(Outcome.Failed.forGood(
                            Cause.REDIRECTS, "redirected to something that is no http or https URL, or is too long"));
        }
        Optional<WebUrl> refreshed = refreshed(task, exchange);
        if (refreshed.isPresent()) return new Outcome.Redirected(refreshed.get(), 303);
        if (status == 206) return forNow(status, "answered 206, with only a part of the body");
        if (status == 304) return forNow(status, "answered 304, though no copy was named");
        String lack = status / 100 == 2 ? ", with no content" : status / 100 == 3 ? " without a Location" : "";
        var why = new Reason(Cause.STATUS, "answered " + status + lack);
        return new Outcome.Failed(why, status >= 500 || status == 408, status, exchange.body());
    }

    /** RFC 9110, sections 15.3.5 and 15.3.6. From an API these statuses mean an empty list. */
    private static boolean isNoContent(Order.Task task, Exchange<BodyRef> exchange) {
        return (exchange.status() == 204 || exchange.status() == 205)
                && task.request().wants() != Request.Wants.DATA;
    }

    private static Optional<WebUrl> refreshed(Order.Task task, Exchange<BodyRef> exchange) {
        BodyRef body = exchange.body();
        if (body == null || exchange.status() != 200) return Optional.empty();
        return RefreshHeader.target(task.request().url(), exchange.headers(), body.size())
                .filter(WebUrl::fits);
    }

    /** A retryable failure: such responses come from a cache that has mixed up two requests. */
    private static Outcome forNow(int status, String detail) {
        return new Outcome.Failed(new Reason(Cause.STATUS, detail), true, status, null);
    }
}
