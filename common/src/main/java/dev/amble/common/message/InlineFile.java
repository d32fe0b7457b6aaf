package dev.amble.common.message;

import dev.amble.common.Internal;

/** A picture that its page holds in a {@code data:} address. It is in the store already, and needs no request. */
@Internal
public record InlineFile(Document file, Finding.Picture picture) {}
