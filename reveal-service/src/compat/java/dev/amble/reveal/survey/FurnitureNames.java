package dev.amble.reveal.survey;

import dev.amble.common.url.WebUrl;

/**
 * @deprecated Renamed to {@link DecorationNames}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class FurnitureNames {
    private FurnitureNames() {}

    public static boolean match(WebUrl picture, WebUrl page) {
        return DecorationNames.match(picture, page);
    }
}
