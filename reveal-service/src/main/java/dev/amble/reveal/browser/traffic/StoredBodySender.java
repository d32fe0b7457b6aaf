package dev.amble.reveal.browser.traffic;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Document;
import dev.amble.common.message.Reply;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Text;
import dev.amble.reveal.browser.cdp.BrowserException;
import dev.amble.reveal.browser.cdp.Session;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.limit.Budget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Sends stored bodies to the browser one at a time, so that they cannot pile up in memory. */
final class StoredBodySender {
    private static final int LARGEST = 24 * 1024 * 1024;

    /** A body travels as Base64 within JSON, and is copied at each step. */
    private static final int COPIES = 7;

    private static final int SENT_WITHOUT_WAITING = 64 * 1024;
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Pattern NOT_FOR_THE_BROWSER =
            Pattern.compile("(?i)content-(length|encoding)|transfer-encoding");
    /** Chromium refuses a whole answer for one header that is not so, and the request then stays paused. */
    private static final Pattern WELL_FORMED = Pattern.compile("[\\w!#$%&'*+.^`|~-]+\\n[^\\x00\\r\\n]*");

    private static final Pattern NOT_HTML = Pattern.compile("(?i).*(xhtml|json).*");

    private StoredBodySender() {}

    /** Serves the page with the charset that Amble detected, whatever the server declared. */
    static void page(PausedRequest request, Document page, BodyStore store) {
        String declared = requireNonNullElse(page.contentType(), "");
        String type = NOT_HTML.matcher(declared).matches() ? declared.split(";", 2)[0] : "text/html";
        send(
                request,
                200,
                page.body(),
                store,
                bytes -> List.of(new Reply.Header("Content-Type", type + "; charset=" + charset(bytes, declared))));
    }

    static void answer(PausedRequest request, Reply.Answered answer, BodyStore store) {
        List<Reply.Header> headers = answer.headers().stream()
                .filter(header -> !NOT_FOR_THE_BROWSER.matcher(header.name()).matches())
                .filter(header -> WELL_FORMED
                        .matcher(header.name() + "\n" + header.value())
                        .matches())
                .toList();
        store.hint(answer.body().sha256(), answer.place());
        send(request, answer.status(), answer.body(), store, bytes -> headers);
    }

    private static void send(
            PausedRequest request,
            int status,
            BodyRef body,
            BodyStore store,
            Function<byte[], List<Reply.Header>> headers) {
        if (body.size() > LARGEST) {
            request.fail();
            return;
        }
        Budget.within(() -> {
            Budget.hold(COPIES * body.size());
            byte[] bytes = bytesOf(body, store);
            var taken = request.answer(status, headers.apply(bytes), bytes);
            return Session.within(bytes.length > SENT_WITHOUT_WAITING ? TIMEOUT : Duration.ZERO, taken);
        });
    }

    /** Returns a label that browsers know. They do not know Java's names for the extended charsets. */
    private static String charset(byte[] page, String declared) {
        try {
            String name = Text.decode(new ByteArrayInputStream(page), Html.asPageType(declared))
                    .charset()
                    .name();
            return name.equals("x-eucJP-Open") ? "euc-jp" : name.replaceFirst("^x-", "");
        } catch (IOException e) {
            throw BrowserException.hopeless("the page cannot be shown: " + e.getMessage());
        }
    }

    private static byte[] bytesOf(BodyRef body, BodyStore store) {
        try (InputStream bytes = store.open(body)) {
            return bytes.readNBytes(LARGEST);
        } catch (IOException e) {
            throw BrowserException.crashed("a body that the page needs has gone from the store");
        }
    }
}
