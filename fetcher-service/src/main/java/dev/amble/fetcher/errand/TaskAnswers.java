package dev.amble.fetcher.errand;

import dev.amble.common.message.Document;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.store.BodyRef;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.Reasons;
import java.util.Optional;
import okhttp3.Headers;

/** What an answer means for a task: a document to read, or else an outcome. */
final class TaskAnswers {
    private TaskAnswers() {}

    /** Besides content, the page that shows why a request was not let in. */
    static boolean keepsBody(int status) {
        return status / 100 == 2 || status == 401 || status == 403;
    }

    static Optional<Document> document(Order.Task task, Exchange<BodyRef> exchange) {
        if (exchange.trouble() != null) return Optional.empty();
        Headers headers = exchange.headers();
        String etag = headers.get("ETag");
        String modified = headers.get("Last-Modified");
        if (exchange.status() == 304) {
            // RFC 9111, section 4.3.4: a 304 may bring newer validators.
            return Requests.validated(task)
                    .map(known -> new Document(
                            known.url(),
                            known.body(),
                            known.contentType(),
                            etag == null ? known.etag() : etag,
                            modified == null ? known.lastModified() : modified));
        }
        return Optional.ofNullable(exchange.body())
                .filter(body -> exchange.status() / 100 == 2)
                .map(body -> new Document(task.request().url(), body, headers.get("Content-Type"), etag, modified));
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
                            Cause.REDIRECTS, "redirected to something that is no http or https URL"));
        }
        var why = new Reason(Cause.STATUS, "answered " + status);
        return new Outcome.Failed(why, status >= 500 || status == 408, status, exchange.body());
    }
}
