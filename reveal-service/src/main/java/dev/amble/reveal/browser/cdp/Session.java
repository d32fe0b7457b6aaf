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

/** The conversation with one target: the browser, a tab, or a frame or worker that runs apart from its tab. */
public record Session(Connection connection, String id) {
    private static final Duration PATIENCE = Duration.ofSeconds(45);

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

    /** For a call that no page can hold up, so that silence is the browser's own fault. */
    public JsonNode call(String method, Map<String, ?> params) {
        return within(PATIENCE, ask(method, params))
                .orElseThrow(() -> BrowserException.crashed("the browser stopped answering"));
    }

    /** The listener gets each event's method and parameters on the wire's thread, and must not block. */
    public void listen(BiConsumer<String, JsonNode> listener) {
        connection.listen(id, listener);
    }

    public void forget() {
        connection.forget(id);
    }

    /** The answer if it comes in time. Its fault is thrown as it is. */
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
