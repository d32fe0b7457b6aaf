package dev.amble.fetcher.wire.body;

import dev.amble.common.message.Order;
import dev.amble.common.message.Request;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import okhttp3.Response;

/** Opens a response's body with the right decoding and size limit. */
public final class Bodies {
    /** The codings that a request may ask for. */
    public static final String ACCEPT_ENCODING = "gzip, deflate, br";

    private static final Pattern TYPE_OF_CONTENT = Pattern.compile("^(text|image)/|html|xml|json|script");

    /** Only the start of robots.txt is read, and no setting may refuse that (RFC 9309, section 2.5). */
    private static final long ROOM_FOR_ROBOTS = 1 << 20;

    private Bodies() {}

    public static Body of(Response response, Order order, long limit) {
        var raw = response.body().source();
        // A range of a compressed file cannot be unpacked.
        if (response.code() == 206 && response.request().header("Range") != null) {
            return new Body(
                    raw, new ContentDecoder(List.of(), false), response.body().contentLength(), limit);
        }
        boolean robots = order instanceof Order.Robots;
        var decoder = new ContentDecoder(
                response.headers("Content-Encoding"), robots || isContent(response, order.request()));
        if (robots) return new Body(raw, decoder, -1, Math.max(limit, ROOM_FOR_ROBOTS));
        return new Body(raw, decoder, response.body().contentLength(), limit);
    }

    /** False for a gzip file offered as a download, which must stay compressed. */
    private static boolean isContent(Response response, Request request) {
        if (request.wants() == Request.Wants.IMAGE) return true;
        if (request.url().extension().endsWith("gz") || response.header("Content-Disposition") != null) return false;
        String type = response.header("Content-Type");
        return type == null
                || TYPE_OF_CONTENT.matcher(type.toLowerCase(Locale.ROOT)).find();
    }
}
