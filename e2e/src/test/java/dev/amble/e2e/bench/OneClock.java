package dev.amble.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Found;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.store.BodyStore;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.traffic.Ring;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The naive pace: one request at a time, whatever its host, and a sleep of its tier's interval after each answer. */
final class OneClock implements Ring {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<Found> reported = new CopyOnWriteArrayList<>();
    private final BodyStore store;
    private Duration owed = Duration.ZERO;

    OneClock(BodyStore store) {
        this.store = store;
    }

    Document get(WebUrl url, WebUrl referer, Tier tier) {
        Reply.Answered answer = ask(Request.get(url, referer, tier, Request.Wants.ANYTHING));
        String type = answer.headers().stream()
                .filter(header -> header.name().equalsIgnoreCase("content-type"))
                .map(Reply.Header::value)
                .findFirst()
                .orElse(null);
        return new Document(url, answer.body(), type, null, null);
    }

    <T extends Found> Stream<T> reported(Class<T> kind) {
        return reported.stream().filter(kind::isInstance).map(kind::cast);
    }

    @Override
    public CompletableFuture<Reply> fetch(
            UUID render, Request request, Map<String, String> headers, Terms terms, Instant deadline) {
        return CompletableFuture.supplyAsync(() -> ask(request));
    }

    @Override
    public void report(Found found) {
        reported.add(found);
    }

    private synchronized Reply.Answered ask(Request request) {
        // It reads no robots.txt, so it is not let loose on anyone's site.
        assertThat(request.url().host().namesLoopback())
                .as("%s is on loopback", request.url())
                .isTrue();
        var body = request.payload() == null
                ? BodyPublishers.noBody()
                : BodyPublishers.ofByteArray(request.payload().bytes());
        var call = HttpRequest.newBuilder(request.url().http().uri())
                .method(request.method(), body)
                .timeout(Duration.ofSeconds(30));
        if (request.referer() != null) call.header("Referer", request.referer().toString());
        try {
            Thread.sleep(owed.toMillis());
            var response = http.send(call.build(), BodyHandlers.ofByteArray());
            owed = request.tier().interval();
            List<Reply.Header> headers = response.headers().allValues("content-type").stream()
                    .map(type -> new Reply.Header("Content-Type", type))
                    .toList();
            return new Reply.Answered(
                    UUID.randomUUID(),
                    response.statusCode(),
                    headers,
                    store.put(new ByteArrayInputStream(response.body())),
                    0);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
