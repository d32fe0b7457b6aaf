package dev.amble.common.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.net.Proxy;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** The outbound proxy and its login, parsed from {@code AMBLE_PROXY}. */
public final class OutboundProxy {
    private static final String LOGIN = "Proxy-Authorization";

    private final @Nullable HttpUrl url;

    /** Takes {@code http://[user:password@]host:port} or a blank, and throws {@link IllegalArgumentException}. */
    public OutboundProxy(String setting) {
        url = HttpUrl.parse(setting.contains("://") ? setting : "http://" + setting.strip());
        if (!setting.isBlank() && (url == null || url.isHttps())) {
            // The value is not quoted, since it may hold a password.
            throw new IllegalArgumentException(
                    "AMBLE_PROXY must look like http://host:port or http://user:password@host:port");
        }
    }

    public boolean isSet() {
        return url != null;
    }

    /** Sends all of a client's calls this way, whatever proxy the JVM knows of. Pass each through {@link #signed}. */
    public OkHttpClient.Builder route(OkHttpClient.Builder client) {
        if (url == null) return client.proxy(Proxy.NO_PROXY);
        return client.proxy(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(url.host(), url.port())))
                .proxyAuthenticator((route, challenge) -> signedTunnel(challenge));
    }

    /** Adds the proxy login to an http request. For https it goes with CONNECT instead, or the site would see it. */
    public Request signed(Request request) {
        return request.isHttps() ? request : withLogin(request);
    }

    private @Nullable Request signedTunnel(Response challenge) {
        Request request = challenge.request();
        if (!request.method().equals("CONNECT") || request.header(LOGIN) != null) return null;
        Request signed = withLogin(request);
        return signed.header(LOGIN) == null ? null : signed;
    }

    private Request withLogin(Request request) {
        if (url == null || url.username().isEmpty()) return request;
        return request.newBuilder()
                .header(LOGIN, Credentials.basic(url.username(), url.password(), UTF_8))
                .build();
    }
}
