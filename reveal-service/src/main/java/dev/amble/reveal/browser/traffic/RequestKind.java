package dev.amble.reveal.browser.traffic;

import dev.amble.common.job.Tier;
import dev.amble.common.media.FileFormats;
import dev.amble.common.message.Request;
import java.util.regex.Pattern;

/** What a request of the browser is for, which decides whether and in which tier it is made. */
enum RequestKind {
    /** A page or a frame. */
    DOCUMENT,
    /** A script, a worker or a style sheet. */
    ASSET,
    /** A script's own request. */
    DATA,
    /** Gets a placeholder. */
    IMAGE,
    /** Fonts, media, beacons, prefetches, event streams and visitor counters get nothing. */
    BLOCKED;

    private static final Pattern ANALYTICS = Pattern.compile("(.+\\.)?(google-analytics\\.com|googletagmanager\\.com"
            + "|googlesyndication\\.com|doubleclick\\.net|scorecardresearch\\.com|hotjar\\.com|clarity\\.ms"
            + "|cloudflareinsights\\.com|connect\\.facebook\\.net|mc\\.yandex\\.ru|fonts\\.googleapis\\.com)");

    static RequestKind of(PausedRequest request) {
        boolean speculative = (request.header("sec-purpose") + request.header("purpose")).contains("prefetch");
        if (speculative || ANALYTICS.matcher(request.url().host().name()).matches()) return BLOCKED;
        return switch (request.type()) {
            case "Document" -> DOCUMENT;
            case "Script", "Stylesheet" -> ASSET;
            case "Image" -> IMAGE;
            case "XHR", "Fetch", "Preflight" -> ofScript(request);
            // Workers' scripts have no type of their own, and neither has the tab's icon.
            case "Other" -> request.header("accept").startsWith("image/") ? BLOCKED : ASSET;
            default -> BLOCKED;
        };
    }

    Request request(PausedRequest paused) {
        return switch (this) {
            case DOCUMENT -> paused.toRequest(Tier.CRAWL, Request.Wants.PAGE);
            case ASSET -> paused.toRequest(Tier.FILE, Request.Wants.ANYTHING);
            case DATA -> paused.toRequest(Tier.DETAIL, Request.Wants.DATA);
            case IMAGE, BLOCKED -> throw new IllegalStateException(this + " is never requested");
        };
    }

    private static RequestKind ofScript(PausedRequest request) {
        // With another method or Accept header, such a URL is an API that describes the file.
        boolean file =
                request.method().equals("GET") && !request.header("accept").contains("json");
        String extension = file ? request.url().extension() : "";
        if (FileFormats.WEB_PICTURES.has(extension)) return IMAGE;
        boolean stream = request.header("accept").equals("text/event-stream");
        return stream || FileFormats.WEB_FONTS_AND_MEDIA.has(extension) ? BLOCKED : DATA;
    }
}
