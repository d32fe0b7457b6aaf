package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.amble.common.Internal;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.common.text.Digests;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a request and its answer are kept.
 *
 * @param key see {@link #keyOf}
 * @param head the records in their segment, up to the body
 * @param body absent if it is empty
 * @param packed whether the body follows the head
 * @param failed whether the answer was broken, a refusal or a passing error, so that a replay must not give it
 * @param reused whether the answer came from the browser's cache or a replay, so that no request was sent
 */
@Internal
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Capture(UUID key, Locator head, @Nullable BodyRef body, boolean packed, boolean failed, boolean reused) {
    /** Equal for requests that a replay answers alike. */
    public static UUID keyOf(Request request) {
        String method = request.method().toUpperCase(Locale.ROOT);
        return method.equals("GET")
                ? request.key()
                : Digests.key(method, request.key().toString());
    }

    public Optional<Locator> placeOfBody() {
        return packed && body != null ? Optional.of(head.followedBy(body)) : Optional.empty();
    }
}
