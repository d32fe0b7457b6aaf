package dev.amble.reveal.browser.cdp;

import dev.amble.reveal.limit.OverLimitException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Messages over the WebSocket of a Chrome that was started with {@code --remote-debugging-port}. */
@SuppressWarnings("FutureReturnValueIgnored")
public final class SocketWire implements Wire {
    private final CompletableFuture<WebSocket> socket = new CompletableFuture<>();
    private final HttpClient client;
    private final URI address;
    private volatile @Nullable String overLimit;

    public SocketWire(HttpClient client, URI address) {
        this.client = client;
        this.address = address;
    }

    @Override
    public void open(Consumer<String> received, Runnable lost) {
        client.newWebSocketBuilder()
                .buildAsync(address, new Reader(received, lost))
                .whenComplete((opened, fault) -> {
                    if (fault == null) socket.complete(opened);
                    else socket.completeExceptionally(fault);
                });
    }

    @Override
    public void send(String message) throws IOException {
        try {
            socket.thenCompose(open -> open.sendText(message, true))
                    .orTimeout(1, TimeUnit.MINUTES)
                    .join();
        } catch (CompletionException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void close() {
        socket.thenAccept(WebSocket::abort);
    }

    @Override
    public Optional<String> overLimit() {
        return Optional.ofNullable(overLimit);
    }

    private final class Reader implements WebSocket.Listener {
        private final Consumer<String> received;
        private final Runnable lost;
        private StringBuilder message = new StringBuilder();

        Reader(Consumer<String> received, Runnable lost) {
            this.received = received;
            this.lost = lost;
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            try {
                if (message.length() + part.length() > LARGEST_MESSAGE) {
                    throw new OverLimitException(MessageLimits.TOO_LONG);
                }
                message.append(part);
                if (last) {
                    String whole = message.toString();
                    message = new StringBuilder();
                    received.accept(whole);
                }
                socket.request(1);
            } catch (OverLimitException e) {
                overLimit = e.phrase();
                lost.run();
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            lost.run();
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable fault) {
            lost.run();
        }
    }
}
