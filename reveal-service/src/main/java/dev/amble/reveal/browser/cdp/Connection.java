package dev.amble.reveal.browser.cdp;

import dev.amble.common.text.Json;
import dev.amble.reveal.limit.Budget;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A DevTools connection. Matches responses to calls and dispatches events to sessions; callers never block on I/O. */
public final class Connection implements AutoCloseable {
    private final Map<Long, CompletableFuture<JsonNode>> calls = new ConcurrentHashMap<>();
    private final Map<String, BiConsumer<String, JsonNode>> listeners = new ConcurrentHashMap<>();
    private final AtomicLong ids = new AtomicLong();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Daemons.named("cdp-writer"));
    private final Wire wire;

    private Connection(Wire wire) {
        this.wire = wire;
    }

    public static Connection over(Wire wire) {
        var connection = new Connection(wire);
        wire.open(connection::received, connection::close);
        return connection;
    }

    /** The session of the browser itself. */
    public Session browser() {
        return new Session(this, "");
    }

    public boolean isOpen() {
        return !writer.isShutdown();
    }

    /** Fails every call that is still open. */
    @Override
    public void close() {
        writer.shutdownNow();
        wire.close();
        calls.values().forEach(call -> call.completeExceptionally(gone()));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    CompletableFuture<JsonNode> call(String session, String method, Map<String, ?> params) {
        long id = ids.incrementAndGet();
        var answer = new CompletableFuture<JsonNode>();
        calls.put(id, answer);
        answer.whenComplete((result, fault) -> calls.remove(id));
        try {
            writer.execute(() -> write(new Call(id, session.isEmpty() ? null : session, method, params)));
        } catch (RejectedExecutionException e) {
            answer.completeExceptionally(gone());
        }
        return answer;
    }

    void listen(String session, BiConsumer<String, JsonNode> listener) {
        listeners.put(session, listener);
    }

    void forget(String session) {
        listeners.remove(session);
    }

    private void write(Call call) {
        try {
            wire.send(Json.write(call));
        } catch (IOException e) {
            close();
        }
    }

    private void received(String text) {
        JsonNode message = Budget.within(() -> {
            Budget.hold((long) MessageLimits.COPIES_TO_PARSE * text.length());
            return Json.MAPPER.readTree(text);
        });
        if (message.has("method")) {
            var listener = listeners.get(message.path("sessionId").asString(""));
            if (listener != null) listener.accept(message.path("method").asString(), message.path("params"));
            return;
        }
        var call = calls.get(message.path("id").asLong(0));
        if (call == null) return;
        if (message.has("error")) {
            call.completeExceptionally(
                    new CallRefusedException(message.at("/error/message").asString("")));
        } else {
            call.complete(message.path("result"));
        }
    }

    private BrowserException gone() {
        return wire.overLimit()
                .map(phrase -> BrowserException.hopeless("the rendered page is " + phrase))
                .orElseGet(() -> BrowserException.crashed("the browser closed or crashed"));
    }

    record Call(long id, @Nullable String sessionId, String method, Map<String, ?> params) {}
}
