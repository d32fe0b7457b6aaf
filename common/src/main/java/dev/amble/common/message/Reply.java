package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The fetcher's response to an {@link Order.Browser}: the message of {@code amble.replies}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Reply extends Message {
    UUID id();

    /**
     * Any HTTP answer, redirects and errors included. The body is stored decoded, and the headers say so.
     *
     * @param place of the body, if it is packed
     */
    record Answered(
            UUID id,
            int status,
            List<Header> headers,
            BodyRef body,
            long cookieVersion,
            @Nullable Locator place) implements Reply {
        public Answered(UUID id, int status, List<Header> headers, BodyRef body, long cookieVersion) {
            this(id, status, headers, body, cookieVersion, null);
        }
    }

    /**
     * @param outcome what a task would have ended in, which distinguishes a delay from a failure
     */
    record Unanswered(UUID id, Reason why, @Nullable Outcome outcome) implements Reply {
        public Unanswered(UUID id, Reason why) {
            this(id, why, null);
        }
    }

    record Header(String name, String value) {}
}
