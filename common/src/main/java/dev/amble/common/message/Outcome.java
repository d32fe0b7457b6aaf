package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.Internal;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one dispatch of a task ended. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Outcome {

    /**
     * The body arrived, or was not modified, and has been parsed.
     *
     * @param sitemaps the sitemaps named in robots.txt
     * @param leftOut what rules removed from the finding, if anything
     */
    record Read(
            Document document,
            Finding finding,
            List<WebUrl> sitemaps,
            @Nullable List<LeftOut> leftOut) implements Outcome {
        public Read(Document document, Finding finding, List<WebUrl> sitemaps) {
            this(document, finding, sitemaps, null);
        }
    }

    record Redirected(WebUrl target, int status) implements Outcome {}

    /** A part of a file has been stored. The task goes on from there, and this does not count as an attempt. */
    @Internal
    record Partial(Download download) implements Outcome {}

    /** The task must wait. This does not count as an attempt. */
    record Deferred(Instant notBefore, Reason why) implements Outcome {}

    /** The host is blocked, or keeps refusing or failing. The task is kept until someone resumes the run. */
    record Halted(Reason why) implements Outcome {}

    /**
     * @param passing whether the failure is temporary, so that a retry may succeed
     * @param status the HTTP status, or 0 if no response came
     * @param page the body of a 401 or 403, kept as evidence
     */
    record Failed(
            Reason why,
            boolean passing,
            int status,
            @Nullable BodyRef page) implements Outcome {
        public static Failed forGood(Reason.Cause cause, String detail) {
            return new Failed(new Reason(cause, detail), false, 0, null);
        }

        public static Failed forNow(Reason.Cause cause, String detail) {
            return new Failed(new Reason(cause, detail), true, 0, null);
        }
    }
}
