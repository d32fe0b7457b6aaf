package dev.amble.common.message;

import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** A stored answer, with the URL that finally gave it and its validators exactly as they came. */
public record Document(
        WebUrl url,
        BodyRef body,
        @Nullable String contentType,
        @Nullable String etag,
        @Nullable String lastModified) {}
