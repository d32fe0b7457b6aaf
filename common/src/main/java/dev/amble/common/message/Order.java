package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.job.Tier;
import dev.amble.common.url.WebUrl;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A request for a fetcher: the message of {@code amble.fetch}, keyed by the request's host. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Order extends Message {
    Request request();

    Terms terms();

    /**
     * A task from the frontier. Only the fetcher that holds the lease with this epoch may start it.
     *
     * @param known the job's stored copy; its ETag and Last-Modified are sent, and it is used after a 304
     * @param guess whether Amble made the URL up, so that an error says nothing about the host's health
     */
    record Task(
            Ticket ticket,
            long epoch,
            Request request,
            Terms terms,
            Reading reading,
            @Nullable Document known,
            boolean guess)
            implements Order {}

    /** A request of the browser. It is answered by a {@link Reply} keyed by {@code replyTo}, and never replayed.
     * {@code render} names the page load that it belongs to. */
    record Browser(
            UUID id,
            UUID render,
            String replyTo,
            Instant deadline,
            Request request,
            Map<String, String> headers,
            Terms terms)
            implements Urgent {}

    /** A request that bypasses the frontier. It has no lease epoch, and expires at a deadline instead. */
    sealed interface Urgent extends Order {
        Instant deadline();
    }

    /**
     * Between fetchers: a request for the robots.txt of {@code origin}, after {@code hops} redirects.
     *
     * @param cookie the Cookie header for the origin's host, from the cookies that it set during the redirects
     */
    record Robots(
            WebUrl origin,
            int hops,
            Instant deadline,
            Request request,
            Terms terms,
            @Nullable String cookie) implements Urgent {
        public Robots(WebUrl origin, int hops, Instant deadline, Request request, Terms terms) {
            this(origin, hops, deadline, request, terms, null);
        }

        public Robots withCookie(String header) {
            return new Robots(origin, hops, deadline, request, terms, header.isEmpty() ? null : header);
        }

        public boolean atHome() {
            return request.url().host().equals(origin.host());
        }
    }

    /** Between fetchers: the result of the last redirect, for the fetcher that owns the origin. */
    record RobotsResult(
            Robots asked,
            byte[] text,
            Duration keptFor,
            @Nullable Outcome trouble) implements Order {
        @Override
        public Request request() {
            return Request.get(asked.origin(), null, Tier.FILE, Request.Wants.ANYTHING);
        }

        @Override
        public Terms terms() {
            return asked.terms();
        }
    }
}
