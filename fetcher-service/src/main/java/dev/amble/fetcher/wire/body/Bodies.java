package dev.amble.fetcher.wire.body;

import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Opens a response's body with the right decoding and size limit. */
public final class Bodies {
    /** The codings that a request may ask for. */
    public static final String ACCEPT_ENCODING = "gzip, deflate, br";

    private static final Pattern TYPE_OF_CONTENT = Pattern.compile("^(text|image)/|html|xml|json|script");

    private static final Pattern TYPE_OF_PAGE =
            Pattern.compile("(?i)\\s*(text/html|application/(xhtml|rss|atom)\\+xml)");

    /** Only the start of robots.txt is read, and no setting may refuse that (RFC 9309, section 2.5). */
    private static final long ROOM_FOR_ROBOTS = 1 << 20;

    private Bodies() {}

    public static Body of(Response response, Order order, long limit) {
        var raw = response.body().source();
        long declared = response.body().contentLength();
        Reading.Files files =
                order instanceof Order.Task task && task.reading() instanceof Reading.Files it ? it : null;
        boolean file = files != null && (response.code() == 206 || !isPage(response.header("Content-Type")));
        SizeLimit most =
                files != null && file ? SizeLimit.ofJob(files.maxSize(), declared) : SizeLimit.ofFetcher(limit);
        // A range of a compressed file cannot be unpacked.
        if (response.code() == 206 && response.request().header("Range") != null) {
            return new Body(raw, new ContentDecoder(List.of(), false), declared, most);
        }
        boolean robots = order instanceof Order.Robots;
        var decoder = new ContentDecoder(
                response.headers("Content-Encoding"), robots || (!file && isContent(response, order.request())));
        if (robots) return new Body(raw, decoder, -1, SizeLimit.ofFetcher(Math.max(limit, ROOM_FOR_ROBOTS)));
        return new Body(raw, decoder, declared, most);
    }

    /** Whether a declared type is that of a page or a feed. */
    @Internal
    public static boolean isPage(@Nullable String contentType) {
        return contentType != null && TYPE_OF_PAGE.matcher(contentType).lookingAt();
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
