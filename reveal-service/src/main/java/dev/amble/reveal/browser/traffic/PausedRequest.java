package dev.amble.reveal.browser.traffic;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.cdp.Session;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * An intercepted request that the browser holds until it is answered.
 *
 * @param type the DevTools resource type, such as Script or Image
 * @param headers by lower-case name
 */
record PausedRequest(
        Session session,
        String id,
        String frame,
        String type,
        WebUrl url,
        String method,
        Map<String, String> headers,
        byte[] body) {
    /** The fetcher sets its own identity, validators and framing, and adds its cookies to those set by scripts. */
    private static final Pattern NOT_PASSED_ON = Pattern.compile("user-agent|referer|host|connection|sec-.*"
            + "|accept-encoding|content-(type|length)|if-(none-match|modified-since)|upgrade-insecure-requests");

    /** Empty for a URL that is not HTTP, or a body that cannot be forwarded whole. */
    static Optional<PausedRequest> of(Session session, JsonNode event) {
        JsonNode request = event.path("request");
        Map<String, String> headers = new LinkedHashMap<>();
        request.path("headers")
                .forEachEntry((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), value.asString()));
        var body = new ByteArrayOutputStream();
        for (JsonNode part : request.path("postDataEntries")) {
            body.writeBytes(Base64.getDecoder().decode(part.path("bytes").asString("")));
        }
        // Network.Request: a body that is very long, a file or a stream is announced but left out.
        boolean whole = request.path("postDataEntries").valueStream().allMatch(part -> part.has("bytes"))
                && (request.has("postDataEntries")
                        || !request.path("hasPostData").asBoolean(false));
        return WebUrl.parse(request.path("url").asString())
                .filter(url -> whole)
                .map(url -> new PausedRequest(
                        session,
                        event.path("requestId").asString(),
                        event.path("frameId").asString(""),
                        event.path("resourceType").asString(),
                        url,
                        request.path("method").asString(),
                        headers,
                        body.toByteArray()));
    }

    /** With "Aborted", a navigation keeps the current page. Any other reason would show an error page. */
    static void refuse(Session session, String id, String reason) {
        session.tell("Fetch.failRequest", Map.of("requestId", id, "errorReason", reason));
    }

    void refuse() {
        refuse(session, id, "Aborted");
    }

    void fail() {
        refuse(session, id, "ConnectionFailed");
    }

    /** Completes when the browser has taken the answer, or has no more use for it. */
    @CanIgnoreReturnValue
    CompletableFuture<Boolean> answer(int status, List<Reply.Header> answerHeaders, byte[] bytes) {
        return session.ask(
                        "Fetch.fulfillRequest",
                        Map.of(
                                "requestId", id,
                                "responseCode", status,
                                // Chromium refuses a status for which it knows no phrase.
                                "responsePhrase", "-",
                                "responseHeaders", answerHeaders,
                                "body", bytes))
                .handle((taken, gone) -> true);
    }

    String header(String name) {
        return headers.getOrDefault(name, "");
    }

    Request toRequest(Tier tier, Request.Wants wants) {
        boolean bodiless = body.length == 0 && !Set.of("POST", "PUT", "PATCH").contains(method);
        Request.Payload payload =
                bodiless ? null : new Request.Payload(headers.getOrDefault("content-type", "text/plain"), body);
        return new Request(url, method, payload, WebUrl.parse(header("referer")).orElse(null), tier, wants);
    }

    Map<String, String> headersToPassOn() {
        Map<String, String> passed = new LinkedHashMap<>(headers);
        passed.keySet().removeIf(name -> NOT_PASSED_ON.matcher(name).matches());
        return passed;
    }
}
