package dev.amble.fetcher.wire;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.fetcher.wire.socket.AdmissionGate;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.net.SocketFactory;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.EventListener;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;

/**
 * Gives each call a pool in which no other request shares its connection. A run that may not use loopback has other
 * pools than one that may, so that it never reuses a connection there.
 */
final class ConnectionPools {
    /** OkHttp searches a pool from end to end for each call, so thousands of hosts need many small pools. */
    private static final int POOLS = 96;

    private static final int IDLE_IN_POOL = 64;
    private static final Duration LONGEST_IDLE = Duration.ofSeconds(30);

    private final OkHttpClient base;
    private final Function<Boolean, SocketFactory> sockets;
    private final Map<Shard, OkHttpClient> shared = new ConcurrentHashMap<>();
    private final Cache<Owner, Deque<OkHttpClient>> unused =
            Caffeine.newBuilder().expireAfterAccess(LONGEST_IDLE).build();

    private record Shard(int number, boolean loopbackOpen) {}

    private record Owner(String host, boolean loopbackOpen) {}

    /** {@code sockets} is told whether loopback is open. */
    ConnectionPools(OkHttpClient base, Function<Boolean, SocketFactory> sockets) {
        this.base = base;
        this.sockets = sockets;
    }

    Call http1(Request request, boolean loopbackOpen) {
        var shard = new Shard(Math.floorMod(request.url().host().hashCode(), POOLS), loopbackOpen);
        return shared.computeIfAbsent(shard, first -> client(List.of(Protocol.HTTP_1_1), loopbackOpen))
                .newCall(request);
    }

    /**
     * Lends the call a pool of its own, because OkHttp would multiplex. A request that the gate refuses is already
     * encrypted, so its connection must be closed, which would break the others on it.
     */
    Call http2(Request request, boolean loopbackOpen, AdmissionGate gate) {
        Deque<OkHttpClient> free =
                unused.get(new Owner(request.url().host(), loopbackOpen), first -> new ConcurrentLinkedDeque<>());
        OkHttpClient used = free.poll();
        OkHttpClient client = used != null ? used : client(List.of(Protocol.HTTP_2, Protocol.HTTP_1_1), loopbackOpen);
        return client.newBuilder()
                .eventListener(new Loan(gate, () -> free.push(client)))
                .build()
                .newCall(request);
    }

    void close() {
        shared.values().forEach(client -> client.connectionPool().evictAll());
        unused.asMap().values().stream()
                .flatMap(Deque::stream)
                .forEach(client -> client.connectionPool().evictAll());
    }

    private OkHttpClient client(List<Protocol> protocols, boolean loopbackOpen) {
        return base.newBuilder()
                .protocols(protocols)
                .connectionPool(new ConnectionPool(IDLE_IN_POOL, LONGEST_IDLE.toSeconds(), TimeUnit.SECONDS))
                .socketFactory(sockets.apply(loopbackOpen))
                .build();
    }

    /** Tells the gate when the request is flushed, and gives the pool back when the call ends. */
    private static final class Loan extends EventListener {
        private final AdmissionGate gate;
        private final Runnable giveBack;

        Loan(AdmissionGate gate, Runnable giveBack) {
            this.gate = gate;
            this.giveBack = giveBack;
        }

        @Override
        public void requestHeadersEnd(Call call, Request request) {
            if (request.body() == null) gate.flushed();
        }

        @Override
        public void requestBodyEnd(Call call, long bytes) {
            gate.flushed();
        }

        @Override
        public void callEnd(Call call) {
            giveBack.run();
        }

        @Override
        public void callFailed(Call call, IOException fault) {
            giveBack.run();
        }
    }
}
