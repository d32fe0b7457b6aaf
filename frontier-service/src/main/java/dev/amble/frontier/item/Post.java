package dev.amble.frontier.item;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;

/** The post or album that a picture belongs to. */
@Internal
public record Post(WebUrl url, String title) {}
