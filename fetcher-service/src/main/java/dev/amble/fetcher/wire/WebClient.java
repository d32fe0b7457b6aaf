package dev.amble.fetcher.wire;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reading;
import dev.amble.common.net.AddressGuard;
import dev.amble.common.net.OutboundProxy;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.wire.IdleConnectionCheck.StaleConnectionException;
import dev.amble.fetcher.wire.body.Bodies;
import dev.amble.fetcher.wire.socket.AdmissionGate;
import dev.amble.fetcher.wire.socket.GatedSockets;
import dev.amble.fetcher.wire.socket.RefusedAddressException;
import dev.amble.fetcher.wire.socket.TlsSockets;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import okhttp3.Call;
import okhttp3.Dns;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Configures OkHttp to send exactly one request for each call, through the {@link AdmissionGate}. */
public final class WebClient implements AutoCloseable {
    /** In place of the request time-out, for a file or a limited bandwidth. A body that drips is still given up. */
    static final Duration LONGEST_DOWNLOAD = Duration.ofHours(4);
    /** More than the connections that one host can have left in a pool. */
    private static final int MOST_STALE = 5;

    private final BandwidthLimiter bandwidth = new BandwidthLimiter();
    private final AddressGuard guard;
    private final boolean local;
    private final OutboundProxy proxy;
    private final ProtocolChoice protocols;
    private final ConnectionPools pools;
    private final Dns dns;

    /**
     * {@code builder} supplies the TLS trust settings. Only on the {@code local} stack may a run connect to loopback.
     */
    public WebClient(OkHttpClient.Builder builder, WireSettings settings, AddressGuard guard, boolean local) {
        this(builder, settings, guard, local, Http2Settings.Offer.WHEN_NEEDED);
    }

    @Internal
    public WebClient(
            OkHttpClient.Builder builder,
            WireSettings settings,
            AddressGuard guard,
            boolean local,
            Http2Settings.Offer http2) {
        this.guard = guard;
        this.local = local;
        proxy = new OutboundProxy(settings.proxy());
        protocols = new ProtocolChoice(http2);
        OkHttpClient trusting = builder.build();
        dns = trusting.dns();
        OkHttpClient base = proxy.route(trusting.newBuilder())
                .sslSocketFactory(
                        new TlsSockets(trusting.sslSocketFactory()), requireNonNull(trusting.x509TrustManager()))
                .followRedirects(false)
                .retryOnConnectionFailure(false)
                .connectTimeout(settings.connectTimeout())
                .readTimeout(settings.readTimeout())
                .writeTimeout(settings.readTimeout().plusSeconds(10)) // the wait at the gate is part of a write
                .callTimeout(settings.requestTimeout())
                // A request's path once it has a connection, in order.
                .addNetworkInterceptor(new IdleConnectionCheck())
                .addNetworkInterceptor(RetryAfter::hide)
                .addNetworkInterceptor(new ResponseWatcher(settings))
                .addNetworkInterceptor(this::passGate)
                .build();
        pools = new ConnectionPools(
                base,
                loopbackOpen -> new GatedSockets(address -> proxy.isSet() || guard.allows(address, loopbackOpen)));
    }

    Response execute(Request request, Flight flight, AdmissionGate gate, HeadListener listener) throws IOException {
        boolean loopbackOpen = local && flight.order().terms().loopback();
        if (proxy.isSet()) {
            gate.goingTo(behindProxy(request.url().host(), loopbackOpen));
        } else if (flight.address() == null) {
            // Take the address's token before connecting, or a thousand new names would open a thousand connections at
            // once.
            InetAddress likely = dns.lookup(request.url().host()).get(0);
            if (guard.allows(likely, loopbackOpen)) gate.goingTo(likely);
        }
        Request gated = proxy.signed(request)
                .newBuilder()
                // Named here, so that OkHttp decodes nothing itself.
                .header("Accept-Encoding", request.header("Range") == null ? Bodies.ACCEPT_ENCODING : "identity")
                .tag(AdmissionGate.class, gate)
                .tag(HeadListener.class, listener)
                .build();
        for (int stale = 0; ; stale++) {
            boolean http2 = protocols.offersHttp2(gated.url());
            Call call = http2 ? pools.http2(gated, loopbackOpen, gate) : pools.http1(gated, loopbackOpen);
            if (mayTakeLong(flight.order())) call.timeout().timeout(LONGEST_DOWNLOAD.toSeconds(), TimeUnit.SECONDS);
            flight.whenAbandoned(call::cancel);
            try {
                Response response = call.execute();
                return bandwidth.limit(http2 ? response : protocols.checked(response), flight.order());
            } catch (StaleConnectionException e) {
                if (stale >= MOST_STALE) throw e;
            } catch (SSLException e) {
                if (http2 || !protocols.needsHttp2(gated.url(), e)) throw e;
            }
        }
    }

    @Override
    public void close() {
        pools.close();
    }

    private static boolean mayTakeLong(Order order) {
        return order instanceof Order.Task task
                && (task.reading() instanceof Reading.Files
                        || task.terms().pace().bandwidth() != null);
    }

    /**
     * The proxy picks the address, so all must be allowed. Returns the lowest, which does not depend on the DNS order.
     */
    private InetAddress behindProxy(String host, boolean loopbackOpen) throws IOException {
        List<InetAddress> addresses = dns.lookup(host);
        for (InetAddress address : addresses) {
            if (!guard.allows(address, loopbackOpen)) throw new RefusedAddressException(address);
        }
        return Collections.min(addresses, Comparator.comparing(InetAddress::getAddress, Arrays::compareUnsigned));
    }

    private Response passGate(Interceptor.Chain chain) throws IOException {
        AdmissionGate gate = requireNonNull(chain.request().tag(AdmissionGate.class));
        if (!proxy.isSet()) {
            gate.goingTo(
                    requireNonNull(chain.connection()).route().socketAddress().getAddress());
        }
        return gate.pass(chain);
    }
}
