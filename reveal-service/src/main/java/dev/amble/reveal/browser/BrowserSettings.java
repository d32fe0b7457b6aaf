package dev.amble.reveal.browser;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * The browser's settings, beside {@code amble.chromium}, which names its program.
 *
 * @param tabs renders at once in this replica, each in a Chromium of its own
 * @param sandbox off only for a container that cannot give Chromium its sandbox; it is always off for root
 * @param heap the most that the scripts of one page may hold
 * @param renderTime how long one page load may be worked on
 * @param hangTime how long a page's scripts may keep it from answering
 */
@ConfigurationProperties("amble.browser")
record BrowserSettings(
        @DefaultValue("2") int tabs,
        @DefaultValue("true") boolean sandbox,
        @DefaultValue("512MB") DataSize heap,
        @DefaultValue("3m") Duration renderTime,
        @DefaultValue("20s") Duration hangTime) {
    BrowserSettings {
        if (tabs < 1) throw new IllegalArgumentException("AMBLE_BROWSER_TABS must be at least 1, not " + tabs);
        if (heap.toMegabytes() < 32) throw new IllegalArgumentException("AMBLE_BROWSER_HEAP must be at least 32MB");
        if (renderTime.toSeconds() < 1 || hangTime.toSeconds() < 1) {
            throw new IllegalArgumentException(
                    "AMBLE_BROWSER_RENDER_TIME and AMBLE_BROWSER_HANG_TIME must be at least 1s; give their unit, as in 30s");
        }
    }
}
