package dev.amble.reveal.browser.cdp;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** A DevTools session with one target: the browser, a tab, or an out-of-process frame or worker. */
public record Session(Connection connection, String id) {
    private static final Duration TIMEOUT = Duration.ofSeconds(45);

    public Session child(String childId) {
        return new Session(connection, childId);
    }

    public CompletableFuture<JsonNode> ask(String method, Map<String, ?> params) {
        return connection.call(id, method, params);
    }

    /** For a call whose answer does not matter. Calls are carried out in order. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void tell(String method, Map<String, ?> params) {
        ask(method, params);
    }

    /** For calls that a page cannot delay, so a timeout means that the browser has failed. */
    public JsonNode call(String method, Map<String, ?> params) {
        return within(TIMEOUT, ask(method, params))
                .orElseThrow(() -> BrowserException.crashed("the browser stopped answering"));
    }

    /** The listener gets each event's method and parameters on the wire's thread, and must not block. */
    public void listen(BiConsumer<String, JsonNode> listener) {
        connection.listen(id, listener);
    }

    public void forget() {
        connection.forget(id);
    }

    /** Returns the result, or empty on timeout. A failure is rethrown unwrapped. */
    public static <T> Optional<T> within(Duration time, CompletableFuture<T> answer) {
        try {
            return Optional.of(answer.get(time.toMillis(), TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
