package dev.amble.frontier.task;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A request and the reason for it. The backlog holds these, and a task starts from one. */
public record Errand(Request request, Purpose purpose) {

    public static Errand toPage(WebUrl url, @Nullable WebUrl referer, Purpose purpose) {
        return new Errand(Request.get(url, referer, Tier.CRAWL, Request.Wants.PAGE), purpose);
    }

    public WebUrl url() {
        return request.url();
    }

    /** The same purpose, with another URL. */
    public Errand at(WebUrl other) {
        return new Errand(
                new Request(
                        other, request.method(), request.payload(), request.referer(), request.tier(), request.wants()),
                purpose);
    }

    /** The key in the visited set. Of errands with equal keys, a run fetches one. */
    public UUID key() {
        return purpose.keyOf(request);
    }

    /** Whether a named job keeps the answer's validators, and sends them the next time. */
    public boolean revalidates() {
        return request.method().equals("GET") && purpose.revalidates();
    }
}
