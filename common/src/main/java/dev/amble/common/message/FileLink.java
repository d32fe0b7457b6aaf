package dev.amble.common.message;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;

/** A link that seems to lead to a file, with its text, which may be the file's name. */
@Internal
public record FileLink(WebUrl url, String text) {}
