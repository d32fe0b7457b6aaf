package dev.amble.fetcher.wire;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.fetcher.wire.Http2Settings.Offer;
import java.io.IOException;
import java.time.Duration;
import javax.net.ssl.SSLException;
import okhttp3.HttpUrl;
import okhttp3.Response;

/**
 * Decides which hosts are offered HTTP/2. HTTP/1.1 is the default, because with HTTP/2 OkHttp keeps a thread for each
 * idle connection, and loses the bytes of a header that are not UTF-8, as in many file names.
 */
final class ProtocolChoice {
    private static final int UPGRADE_REQUIRED = 426;
    private static final int VERSION_NOT_SUPPORTED = 505;

    private final Offer offer;
    private final Cache<String, Boolean> needing = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterAccess(Duration.ofDays(1))
            .build();

    /** The site answered that it does not take HTTP/1.1. The task's next try offers HTTP/2. */
    static final class Http2NeededException extends IOException {}

    ProtocolChoice(Offer offer) {
        this.offer = offer;
    }

    boolean offersHttp2(HttpUrl url) {
        return url.isHttps() && (offer == Offer.ALWAYS || needing.getIfPresent(url.host()) != null);
    }

    /** Whether a handshake failed for offering only HTTP/1.1 (RFC 7301, section 3.2). The host is then remembered. */
    boolean needsHttp2(HttpUrl url, SSLException fault) {
        return String.valueOf(fault.getMessage()).contains("no_application_protocol") && switchToHttp2(url);
    }

    /** Throws if this answer refuses HTTP/1.1 (RFC 9110, sections 15.5.22 and 15.6.6), and remembers its host. */
    Response checked(Response response) throws Http2NeededException {
        boolean refuses = response.code() == UPGRADE_REQUIRED || response.code() == VERSION_NOT_SUPPORTED;
        if (!refuses || !switchToHttp2(response.request().url())) return response;
        response.close();
        throw new Http2NeededException();
    }

    private boolean switchToHttp2(HttpUrl url) {
        if (offer == Offer.NEVER || !url.isHttps()) return false;
        needing.put(url.host(), true);
        return true;
    }
}
