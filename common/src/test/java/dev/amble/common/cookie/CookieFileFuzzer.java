package dev.amble.common.cookie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.InvalidJobException;
import okhttp3.Cookie;

/** A cookie file is refused with the remedy, or gives cookies that cannot break out of their header. */
public final class CookieFileFuzzer {
    private CookieFileFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        try {
            for (Cookie cookie : NetscapeCookies.parse(new String(data, UTF_8))) {
                assertThat(cookie.name() + cookie.value()).doesNotContain(";", "\r", "\n", "\0");
                assertThat(cookie.expiresAt()).isPositive();
            }
        } catch (InvalidJobException mistake) {
            assertThat(mistake).hasMessageEndingWith(NetscapeCookies.REMEDY);
        }
    }
}
