package dev.amble.fetcher.wire;

import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.dispatch.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ServerSocketFactory;

/** A loopback server that answers with exactly the bytes that it is given. */
public final class Server implements AutoCloseable {
    public final List<Seen> seen = new CopyOnWriteArrayList<>();
    final AtomicInteger connections = new AtomicInteger();
    final AtomicInteger hungUp = new AtomicInteger();
    /** Nothing is read, not even a handshake, until this opens. */
    volatile CountDownLatch listening = new CountDownLatch(0);

    volatile boolean hangsUp;

    private final ServerSocket listener;
    private final Function<String, String> answers;

    public record Seen(long at, String target, List<String> headers) {}

    /** {@code answers} maps a request's target to the answer, a character for each byte. */
    public Server(ServerSocketFactory sockets, Function<String, String> answers) throws IOException {
        this.answers = answers;
        listener = sockets.createServerSocket(0, 50, InetAddress.getLoopbackAddress());
        Threads.named("server").newThread(this::accept).start();
    }

    public Server(Function<String, String> answers) throws IOException {
        this(ServerSocketFactory.getDefault(), answers);
    }

    public static String answer(int status, String body, String... headers) {
        String head = Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining());
        return "HTTP/1.1 " + status + " X\r\n" + head + "Content-Length: " + body.length() + "\r\n\r\n" + body;
    }

    public WebUrl url(String scheme, String path) {
        return WebUrl.of(scheme + "://127.0.0.1:" + listener.getLocalPort() + path);
    }

    public List<String> targets() {
        return seen.stream().map(Seen::target).toList();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void accept() {
        try {
            while (true) {
                Socket socket = listener.accept();
                connections.incrementAndGet();
                Threads.named("server").newThread(() -> serve(socket)).start();
            }
        } catch (IOException closed) {
            hangsUp = true;
        }
    }

    private void serve(Socket socket) {
        try (socket) {
            listening.await();
            var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.ISO_8859_1));
            for (String first; (first = in.readLine()) != null; ) {
                long at = System.nanoTime();
                String target = first.split(" ")[1];
                seen.add(new Seen(
                        at,
                        target,
                        in.lines().takeWhile(line -> !line.isEmpty()).toList()));
                socket.getOutputStream().write(answers.apply(target).getBytes(StandardCharsets.ISO_8859_1));
                if (hangsUp) break;
            }
        } catch (IOException | InterruptedException gone) {
            return;
        }
        hungUp.incrementAndGet();
    }
}
