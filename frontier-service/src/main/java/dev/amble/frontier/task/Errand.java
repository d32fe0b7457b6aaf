package dev.amble.frontier.task;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A request and its purpose: what the backlog holds, and what a task starts from. */
public record Errand(Request request, Purpose purpose) {

    public static Errand toPage(WebUrl url, @Nullable WebUrl referer, Purpose purpose) {
        return new Errand(Request.get(url, referer, Tier.CRAWL, Request.Wants.PAGE), purpose);
    }

    public WebUrl url() {
        return request.url();
    }

    /** The same errand, to another address. */
    public Errand at(WebUrl other) {
        return new Errand(
                new Request(
                        other, request.method(), request.payload(), request.referer(), request.tier(), request.wants()),
                purpose);
    }

    /** Equal for errands that a run does only once. */
    public UUID key() {
        return purpose.keyOf(request);
    }

    /** Whether a named job keeps the answer's validators, and sends them the next time. */
    public boolean revalidates() {
        return request.method().equals("GET") && purpose.revalidates();
    }
}
