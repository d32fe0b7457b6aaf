package dev.amble.reveal.limit;

import dev.amble.common.message.Finding;

/**
 * @deprecated Renamed to {@link BodyLimits}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public enum Most {
    TAGS,
    LINKS,
    PICTURES,
    ENTRIES,
    SITEMAP_URLS,
    FINDING_BYTES;

    public int limit() {
        return BodyLimits.valueOf(name()).limit();
    }

    public void check(long count) {
        BodyLimits.valueOf(name()).check(count);
    }

    public static Finding checked(Finding finding) {
        return BodyLimits.checked(finding);
    }
}
