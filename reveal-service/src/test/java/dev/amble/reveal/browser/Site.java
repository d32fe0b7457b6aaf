package dev.amble.reveal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Found;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Json;
import dev.amble.reveal.browser.traffic.Ring;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Pages held in memory, standing where the fetchers and the frontier would. Nothing here opens a socket. */
final class Site implements Ring {
    static final String ORIGIN = "http://site.test";

    private final Map<String, Function<Request, Reply>> routes = new ConcurrentHashMap<>();
    private final List<Asked> asked = new CopyOnWriteArrayList<>();
    private final List<Found> reports = new CopyOnWriteArrayList<>();
    private final BodyStore store;

    record Asked(Request request, Map<String, String> headers, Terms terms) {}

    Site(BodyStore store) {
        this.store = store;
    }

    Site on(String path, Function<Request, Reply> answer) {
        routes.put(path, answer);
        return this;
    }

    Site on(String path, String type, String body) {
        return on(path, request -> answer(200, type, body));
    }

    /** {@code /batch?n=0} and onward each list {@code size} thumbnails, until {@code batches} have been given. */
    Site withBatches(int batches, int size) {
        return on("/batch", request -> {
            int n = Integer.parseInt(requireNonNull(request.url().http().queryParameter("n")));
            List<String> urls = n < batches ? thumbnails(n * size, (n + 1) * size) : List.of();
            return answer(200, "application/json", Json.write(urls));
        });
    }

    static List<String> thumbnails(int from, int until) {
        return IntStream.range(from, until)
                .mapToObj(n -> ORIGIN + "/t/photo" + n + ".jpg")
                .toList();
    }

    Reply answer(int status, String type, String body, Reply.Header... more) {
        List<Reply.Header> headers = new ArrayList<>(List.of(more));
        headers.add(new Reply.Header("Content-Type", type));
        return new Reply.Answered(UUID.randomUUID(), status, headers, put(body.getBytes(UTF_8)), asked.size());
    }

    BodyRef put(byte[] bytes) {
        try {
            return store.put(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public CompletableFuture<Reply> fetch(
            UUID render, Request request, Map<String, String> headers, Terms terms, Instant deadline) {
        asked.add(new Asked(request, headers, terms));
        var route = routes.getOrDefault(request.url().path(), missing -> answer(404, "text/plain", "missing"));
        return CompletableFuture.supplyAsync(
                () -> route.apply(request), CompletableFuture.delayedExecutor(60, TimeUnit.MILLISECONDS));
    }

    @Override
    public void report(Found found) {
        reports.add(Json.read(Json.write(found), Found.class));
    }

    List<Asked> asked() {
        return asked;
    }

    List<String> paths() {
        return asked.stream().map(one -> one.request().url().path()).toList();
    }

    <T extends Found> List<T> reported(Class<T> type) {
        return reports.stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<String> sighted() {
        return reported(Found.Sighted.class).stream()
                .flatMap(sighted -> sighted.candidates().stream())
                .map(candidate -> candidate.shown().toString())
                .toList();
    }
}
