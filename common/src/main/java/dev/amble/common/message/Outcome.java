package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one release of a task ended. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Outcome {

    /**
     * The body arrived, or was not modified, and has been read.
     *
     * @param sitemaps those of robots.txt
     * @param leftOut what the finding lacks by a rule, if anything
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

    /** Not now; this costs no try. */
    record Deferred(Instant notBefore, Reason why) implements Outcome {}

    /** The host is blocked, or keeps refusing or failing. The task is kept until someone resumes the run. */
    record Halted(Reason why) implements Outcome {}

    /**
     * @param passing whether another try may succeed
     * @param status of the answer, or 0 where there was none
     * @param page the body of a 401 or 403, which shows why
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
