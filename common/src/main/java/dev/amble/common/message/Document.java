package dev.amble.common.message;

import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * A stored response, with its URL after redirects and its ETag and Last-Modified exactly as they came.
 *
 * @param robotsTag every X-Robots-Tag header, one to a line
 * @param next the page that its Link header names as the next
 * @param fileName the name in Content-Disposition, decoded but not yet safe for a disk
 */
public record Document(
        WebUrl url,
        BodyRef body,
        @Nullable String contentType,
        @Nullable String etag,
        @Nullable String lastModified,
        @Nullable String robotsTag,
        @Nullable String fileName,
        @Nullable String referrerPolicy,
        @Nullable WebUrl next) {

    public Document(
            WebUrl url,
            BodyRef body,
            @Nullable String contentType,
            @Nullable String etag,
            @Nullable String lastModified,
            @Nullable String robotsTag,
            @Nullable String fileName,
            @Nullable String referrerPolicy) {
        this(url, body, contentType, etag, lastModified, robotsTag, fileName, referrerPolicy, null);
    }

    public Document(
            WebUrl url,
            BodyRef body,
            @Nullable String contentType,
            @Nullable String etag,
            @Nullable String lastModified,
            @Nullable String robotsTag,
            @Nullable String fileName) {
        this(url, body, contentType, etag, lastModified, robotsTag, fileName, null);
    }

    public Document(
            WebUrl url,
            BodyRef body,
            @Nullable String contentType,
            @Nullable String etag,
            @Nullable String lastModified) {
        this(url, body, contentType, etag, lastModified, null, null);
    }
}
