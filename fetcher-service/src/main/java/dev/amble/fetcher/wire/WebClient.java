package dev.amble.fetcher.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.amble.common.net.AddressGuard;
import dev.amble.fetcher.lane.Flight;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/**
 * OkHttp, set to send one request for each call, through the gate. It speaks HTTP/1.1 only: with four requests in flight
 * HTTP/2 would gain little, and its shared connection hides the moment at which a request leaves.
 */
public final class WebClient implements AutoCloseable {
    /** OkHttp searches a pool from end to end for each call, so thousands of hosts need many small pools. */
    private static final int POOLS = 64;

    private static final int IDLE_IN_POOL = 64;
    /** More than the connections that one host can have left in a pool. */
    private static final int MOST_STALE = 5;

    private static final String RETRY_AFTER = "Retry-After";
    static final String HIDDEN_RETRY_AFTER = "Amble-Retry-After";

    private final AddressGuard guard;
    private final boolean local;
    private final @Nullable HttpUrl proxy;
    private final OkHttpClient base;
    private final Map<Pool, OkHttpClient> clients = new ConcurrentHashMap<>();

    /** A connection that was opened to loopback for one run is never at hand for a run without that right. */
    private record Pool(int number, boolean loopbackOpen) {}

    private static final class StaleConnectionException extends IOException {}

    /** {@code builder} says whom to trust. Only on the {@code local} stack can a run open loopback. */
    public WebClient(OkHttpClient.Builder builder, WireSettings settings, AddressGuard guard, boolean local) {
        this.guard = guard;
        this.local = local;
        proxy = settings.proxyUrl().orElse(null);
        base = builder.protocols(List.of(Protocol.HTTP_1_1))
                .followRedirects(false)
                .retryOnConnectionFailure(false)
                .connectTimeout(settings.connectTimeout())
                .readTimeout(settings.readTimeout())
                .writeTimeout(settings.readTimeout().plusSeconds(10)) // the wait at the gate is part of a write
                .callTimeout(settings.requestTimeout())
                .proxy(
                        proxy == null
                                ? Proxy.NO_PROXY
                                : new Proxy(
                                        Proxy.Type.HTTP,
                                        InetSocketAddress.createUnresolved(proxy.host(), proxy.port())))
                .proxyAuthenticator((route, response) -> signTunnel(response))
                .addNetworkInterceptor(WebClient::send)
                .build();
    }

    Response execute(Request request, Flight flight, Gate gate) throws IOException {
        boolean loopbackOpen = local && flight.order().terms().loopback();
        if (proxy != null) checkTarget(request.url().host(), loopbackOpen);
        var pool = new Pool(Math.floorMod(request.url().host().hashCode(), POOLS), loopbackOpen);
        OkHttpClient client = clients.computeIfAbsent(pool, this::client);
        Request gated = (request.isHttps() ? request : signed(request))
                .newBuilder()
                .tag(Gate.class, gate)
                .build();
        for (int stale = 0; ; stale++) {
            Call call = client.newCall(gated);
            flight.whenAbandoned(call::cancel);
            try {
                return call.execute();
            } catch (StaleConnectionException e) {
                if (stale == MOST_STALE) throw e;
            }
        }
    }

    @Override
    public void close() {
        clients.values().forEach(client -> client.connectionPool().evictAll());
    }

    private OkHttpClient client(Pool pool) {
        return base.newBuilder()
                .connectionPool(new ConnectionPool(IDLE_IN_POOL, 30, TimeUnit.SECONDS))
                .socketFactory(new GatedSockets(address -> proxy != null || guard.allows(address, pool.loopbackOpen())))
                .build();
    }

    /** The proxy picks the address, so all of them must be allowed. */
    private void checkTarget(String host, boolean loopbackOpen) throws IOException {
        for (InetAddress address : base.dns().lookup(host)) {
            if (!guard.allows(address, loopbackOpen)) throw new RefusedAddressException(address);
        }
    }

    private @Nullable Request signTunnel(Response challenge) {
        Request request = challenge.request();
        Request signed = signed(request);
        boolean differs = !signed.headers().equals(request.headers());
        return differs && request.method().equals("CONNECT") ? signed : null;
    }

    private Request signed(Request request) {
        if (proxy == null || proxy.username().isEmpty()) return request;
        return request.newBuilder()
                .header("Proxy-Authorization", Credentials.basic(proxy.username(), proxy.password(), UTF_8))
                .build();
    }

    /** Runs once the connection is ready. */
    private static Response send(Interceptor.Chain chain) throws IOException {
        Socket socket = requireNonNull(chain.connection()).socket();
        if (closedByPeer(socket)) {
            socket.close();
            throw new StaleConnectionException();
        }
        Response response = requireNonNull(chain.request().tag(Gate.class)).pass(chain);
        // OkHttp resends on "Retry-After: 0", and throws on a number beyond an int.
        String retryAfter = response.header(RETRY_AFTER);
        if (retryAfter == null) return response;
        return response.newBuilder()
                .headers(response.headers()
                        .newBuilder()
                        .removeAll(RETRY_AFTER)
                        .addUnsafeNonAscii(HIDDEN_RETRY_AFTER, retryAfter)
                        .build())
                .build();
    }

    /** Sites close idle connections. To learn that by writing would waste a whole interval. */
    private static boolean closedByPeer(Socket socket) {
        try {
            int timeout = socket.getSoTimeout();
            socket.setSoTimeout(1);
            try {
                socket.getInputStream().read();
                return true;
            } catch (SocketTimeoutException silent) {
                socket.setSoTimeout(timeout);
                return false;
            }
        } catch (IOException e) {
            return true;
        }
    }
}
