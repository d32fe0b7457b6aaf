package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result for the frontier: the message of {@code amble.found}, keyed by unit. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Found extends Message {
    long unit();

    /** The final outcome of one dispatch of a task. */
    record Ended(
            long unit,
            Ticket ticket,
            Outcome outcome,
            @Nullable Attempt attempt,
            long cookieVersion) implements Found {}

    /** Reports a request that is not a task: one for robots.txt, or one that the browser made. */
    record Attempted(long unit, Attempt attempt) implements Found {}

    /** Candidates that a scrolling render has found so far. Each is sent once. */
    record Sighted(long unit, Ticket ticket, List<Candidate> candidates) implements Found {}

    /** The versions that a click on the picture {@code shown} opened, likeliest first. There may be none. */
    record Clicked(long unit, Ticket ticket, WebUrl shown, Finding.Detail revealed) implements Found {}
}
