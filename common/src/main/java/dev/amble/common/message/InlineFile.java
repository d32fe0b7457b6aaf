package dev.amble.common.message;

import dev.amble.common.Internal;

/** A picture that is in the store already and needs no request, such as one from a {@code data:} address. */
@Internal
public record InlineFile(Document file, Finding.Picture picture) {}
