package dev.amble.common.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.text.Digests;
import dev.amble.common.url.LinkKey;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.util.Base64;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One HTTP request, without the headers that the fetcher adds: User-Agent, cookies and validators. */
public record Request(
        WebUrl url,
        String method,
        @Nullable Payload payload,
        @Nullable WebUrl referer,
        Tier tier,
        Wants wants) {

    /** Decides the Accept header, which changes the bytes that some sites send. */
    public enum Wants {
        PAGE,
        IMAGE,
        DATA,
        ANYTHING
    }

    public record Payload(String contentType, byte[] bytes) {}

    public static Request get(WebUrl url, @Nullable WebUrl referer, Tier tier, Wants wants) {
        return new Request(url, "GET", null, referer, tier, wants);
    }

    /** A request of a records job. A body that opens with a brace or bracket is JSON; any other is a form. */
    public static Request of(WebUrl url, String method, @Nullable String body, @Nullable WebUrl referer, Tier tier) {
        Payload payload = null;
        if (body != null) {
            boolean json =
                    body.stripLeading().startsWith("{") || body.stripLeading().startsWith("[");
            payload =
                    new Payload(json ? "application/json" : "application/x-www-form-urlencoded", body.getBytes(UTF_8));
        }
        return new Request(url, method, payload, referer, tier, Wants.DATA);
    }

    /** RFC 9110, section 15.4: a 303 leads to a GET, and so does a POST that gets any but 307 or 308. */
    public Request redirectedTo(WebUrl target, int status) {
        boolean keeps = status == 307 || status == 308 || (status != 303 && !method.equalsIgnoreCase("POST"));
        return keeps ? new Request(target, method, payload, referer, tier, wants) : get(target, referer, tier, wants);
    }

    /** The request as the key of a record. */
    @Internal
    public String linkKey() {
        return LinkKey.of(url, payload == null ? null : new String(payload.bytes(), UTF_8));
    }

    /** Equal for requests that ask for the same thing. */
    public UUID key() {
        return payload == null
                ? UrlKey.of(url)
                : Digests.key(UrlKey.text(url), Base64.getEncoder().encodeToString(payload.bytes()));
    }
}
