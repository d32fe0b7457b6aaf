package dev.amble.common.message;

import dev.amble.common.Internal;

/**
 * The fingerprint of a page that is short enough to be an error message.
 *
 * @param hash of its title and text, without its own path
 * @param namesStatus whether it has the number 404 or 410, in whatever language
 */
@Internal
public record ShortText(long hash, boolean namesStatus) {}
