package dev.amble.e2e.faults;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Forwards TCP on loopback. After a fail-over its old connections stay open and carry nothing, while new ones work. */
final class SilentProxy implements AutoCloseable {
    private final InetAddress loopback = InetAddress.getLoopbackAddress();
    private final ServerSocket listener = new ServerSocket(0, 50, loopback);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicInteger failOvers = new AtomicInteger();

    SilentProxy(int serverPort) throws IOException {
        threads.submit(() -> {
            while (true) {
                Socket client = listener.accept();
                var server = new Socket(loopback, serverPort);
                sockets.addAll(List.of(client, server));
                int era = failOvers.get();
                threads.submit(() -> forward(client, server, era));
                threads.submit(() -> forward(server, client, era));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    void failOver() {
        failOvers.incrementAndGet();
    }

    private Void forward(Socket from, Socket to, int era) throws IOException {
        to.setTcpNoDelay(true);
        byte[] buffer = new byte[16 * 1024];
        for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
            if (era == failOvers.get()) to.getOutputStream().write(buffer, 0, length);
        }
        if (era == failOvers.get()) to.close();
        return null;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) socket.close();
        threads.shutdownNow();
    }
}
