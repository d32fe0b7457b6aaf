package dev.amble.common.message;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;

/**
 * Something that was seen and, by a rule, not taken. Nobody tried it, so it is not skipped.
 *
 * @param url without session ids and the values of one-time tokens
 * @param rule a public, stable id
 * @param reason a phrase for people, without the URL
 */
@Internal
public record LeftOut(WebUrl url, String rule, String reason) {
    public static final String LINK_ACTS = "link.acts";
}
