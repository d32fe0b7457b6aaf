package dev.amble.fetcher.wire;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.message.Order;
import dev.amble.common.url.Host;
import okhttp3.Response;
import okhttp3.ResponseBody;
import okio.Okio;
import okio.Source;
import okio.Throttler;

/** Slows the reading of bodies to a job's bandwidth. One fetcher makes all requests to a host, so it needs no other's count. */
final class BandwidthLimiter {
    private static final long SMALLEST_READ = 1024;

    private final Cache<Key, Throttler> throttlers =
            Caffeine.newBuilder().expireAfterAccess(WebClient.LONGEST_DOWNLOAD).build();

    private record Key(String run, Host host, long bytesPerSecond) {}

    Response limit(Response response, Order order) {
        Long bandwidth = order.terms().pace().bandwidth();
        if (bandwidth == null || order instanceof Order.Robots) return response;
        var key = new Key(order.terms().run(), order.request().url().host(), bandwidth);
        Source slowed = throttlers
                .get(key, BandwidthLimiter::throttler)
                .source(response.body().source());
        return response.newBuilder()
                .body(ResponseBody.create(
                        Okio.buffer(slowed), null, response.body().contentLength()))
                .build();
    }

    private static Throttler throttler(Key key) {
        var throttler = new Throttler();
        long burst = Math.max(SMALLEST_READ, key.bytesPerSecond() / 10);
        throttler.bytesPerSecond(key.bytesPerSecond(), Math.min(burst, 8 * SMALLEST_READ), burst);
        return throttler;
    }
}
