package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code amble.found} carries, keyed by unit. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Found extends Message {
    long unit();

    /** The one final word on a release. */
    record Ended(
            long unit,
            Ticket ticket,
            Outcome outcome,
            @Nullable Attempt attempt,
            long cookieVersion) implements Found {}

    /** A request that is no task: robots.txt, or one of the browser's. */
    record Attempted(long unit, Attempt attempt) implements Found {}

    /** Candidates that a scrolling render has come upon so far, each sent once. */
    record Sighted(long unit, Ticket ticket, List<Candidate> candidates) implements Found {}

    /** What a click on the picture {@code shown} brought up, likeliest first. It may be nothing. */
    record Clicked(long unit, Ticket ticket, WebUrl shown, Finding.Detail revealed) implements Found {}
}
