package dev.amble.fetcher.wire;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Order;
import dev.amble.common.message.Reading;
import dev.amble.common.net.AddressGuard;
import dev.amble.common.net.OutboundProxy;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.wire.body.Bodies;
import dev.amble.fetcher.wire.body.SlowBodyDetector;
import dev.amble.fetcher.wire.head.ResponseStream;
import dev.amble.fetcher.wire.socket.AdmissionGate;
import dev.amble.fetcher.wire.socket.GatedSockets;
import dev.amble.fetcher.wire.socket.RefusedAddressException;
import dev.amble.fetcher.wire.socket.TlsSockets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import okhttp3.Call;
import okhttp3.Connection;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.ResponseBody;
import okio.Buffer;
import okio.ForwardingSource;
import okio.Okio;

/**
 * Configures OkHttp to send exactly one request for each call, through the {@link AdmissionGate}. It uses HTTP/1.1
 * only: with four requests in flight HTTP/2 would gain little, and its shared connection hides when a request is sent.
 */
public final class WebClient implements AutoCloseable {
    /** OkHttp searches a pool from end to end for each call, so thousands of hosts need many small pools. */
    private static final int POOLS = 96;

    private static final int IDLE_IN_POOL = 64;
    /** More than the connections that one host can have left in a pool. */
    private static final int MOST_STALE = 5;

    private static final String RETRY_AFTER = "Retry-After";
    static final String HIDDEN_RETRY_AFTER = "Amble-Retry-After";

    /** In place of the request time-out, for a file or a limited bandwidth. A body that drips is still given up. */
    static final Duration LONGEST_DOWNLOAD = Duration.ofHours(4);

    private final BandwidthLimiter bandwidth = new BandwidthLimiter();
    private final AddressGuard guard;
    private final boolean local;
    private final OutboundProxy proxy;
    private final WireSettings settings;
    private final OkHttpClient base;
    private final Map<Pool, OkHttpClient> clients = new ConcurrentHashMap<>();

    /** Pools are separate, so that a run that may not use loopback never reuses another run's connection to it. */
    private record Pool(int number, boolean loopbackOpen) {}

    private static final class StaleConnectionException extends IOException {}

    /**
     * {@code builder} supplies the TLS trust settings. Only on the {@code local} stack may a run connect to loopback.
     */
    public WebClient(OkHttpClient.Builder builder, WireSettings settings, AddressGuard guard, boolean local) {
        this.guard = guard;
        this.local = local;
        this.settings = settings;
        proxy = new OutboundProxy(settings.proxy());
        OkHttpClient trusting = builder.build();
        base = proxy.route(trusting.newBuilder())
                .sslSocketFactory(
                        new TlsSockets(trusting.sslSocketFactory()), requireNonNull(trusting.x509TrustManager()))
                .protocols(List.of(Protocol.HTTP_1_1))
                .followRedirects(false)
                .retryOnConnectionFailure(false)
                .connectTimeout(settings.connectTimeout())
                .readTimeout(settings.readTimeout())
                .writeTimeout(settings.readTimeout().plusSeconds(10)) // the wait at the gate is part of a write
                .callTimeout(settings.requestTimeout())
                .addNetworkInterceptor(this::send)
                .build();
    }

    Response execute(Request request, Flight flight, AdmissionGate gate, HeadListener listener) throws IOException {
        boolean loopbackOpen = local && flight.order().terms().loopback();
        if (proxy.isSet()) {
            gate.goingTo(behindProxy(request.url().host(), loopbackOpen));
        } else if (flight.address() == null) {
            // Take the address's token before connecting, or a thousand new names would open a thousand connections at
            // once.
            InetAddress likely = base.dns().lookup(request.url().host()).get(0);
            if (guard.allows(likely, loopbackOpen)) gate.goingTo(likely);
        }
        var pool = new Pool(Math.floorMod(request.url().host().hashCode(), POOLS), loopbackOpen);
        OkHttpClient client = clients.computeIfAbsent(pool, this::client);
        Request gated = proxy.signed(request)
                .newBuilder()
                // Named here, so that OkHttp decodes nothing itself.
                .header("Accept-Encoding", request.header("Range") == null ? Bodies.ACCEPT_ENCODING : "identity")
                .tag(AdmissionGate.class, gate)
                .tag(HeadListener.class, listener)
                .build();
        for (int stale = 0; ; stale++) {
            Call call = client.newCall(gated);
            if (mayTakeLong(flight.order())) call.timeout().timeout(LONGEST_DOWNLOAD.toSeconds(), TimeUnit.SECONDS);
            flight.whenAbandoned(call::cancel);
            try {
                return bandwidth.limit(call.execute(), flight.order());
            } catch (StaleConnectionException e) {
                if (stale == MOST_STALE) throw e;
            }
        }
    }

    @Override
    public void close() {
        clients.values().forEach(client -> client.connectionPool().evictAll());
    }

    private static boolean mayTakeLong(Order order) {
        return order instanceof Order.Task task
                && (task.reading() instanceof Reading.Files
                        || task.terms().pace().bandwidth() != null);
    }

    private OkHttpClient client(Pool pool) {
        return base.newBuilder()
                .connectionPool(new ConnectionPool(IDLE_IN_POOL, 30, TimeUnit.SECONDS))
                .socketFactory(new GatedSockets(address -> proxy.isSet() || guard.allows(address, pool.loopbackOpen())))
                .build();
    }

    /**
     * The proxy picks the address, so all must be allowed. Returns the lowest, which does not depend on the DNS order.
     */
    private InetAddress behindProxy(String host, boolean loopbackOpen) throws IOException {
        List<InetAddress> addresses = base.dns().lookup(host);
        for (InetAddress address : addresses) {
            if (!guard.allows(address, loopbackOpen)) throw new RefusedAddressException(address);
        }
        return Collections.min(addresses, Comparator.comparing(InetAddress::getAddress, Arrays::compareUnsigned));
    }

    /** Runs once the connection is ready. */
    private Response send(Interceptor.Chain chain) throws IOException {
        Connection connection = requireNonNull(chain.connection());
        Socket socket = connection.socket();
        if (closedByPeer(socket)) {
            socket.close();
            throw new StaleConnectionException();
        }
        var stream = (ResponseStream) socket.getInputStream();
        stream.expect(new SlowBodyDetector(settings.readTimeout(), settings.requestTimeout()));
        AdmissionGate gate = requireNonNull(chain.request().tag(AdmissionGate.class));
        if (!proxy.isSet()) gate.goingTo(connection.route().socketAddress().getAddress());
        Response response = gate.pass(chain);
        requireNonNull(chain.request().tag(HeadListener.class))
                .onHead(
                        chain.request(),
                        stream.takeHead(),
                        response.body().source().timeout());
        return withoutRetryAfter(stream.chunked() ? watched(response, stream) : response);
    }

    private static Response watched(Response response, ResponseStream stream) {
        var content = new ForwardingSource(response.body().source()) {
            @Override
            public long read(Buffer sink, long wanted) throws IOException {
                stream.contentCame();
                return super.read(sink, wanted);
            }
        };
        return response.newBuilder()
                .body(ResponseBody.create(Okio.buffer(content), null, -1))
                .build();
    }

    /** OkHttp resends on "Retry-After: 0", and throws on a number beyond an int. */
    private static Response withoutRetryAfter(Response response) {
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

    /** Detects an idle connection that the site has closed. Finding out by writing would waste a whole interval. */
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
