package dev.amble.common.job;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A job's User-Agent, headers and session.
 *
 * @param headers secret
 * @param cookies secret: the text of a Netscape cookie file
 * @param keepsSession whether the cookie jar belongs to the job's name, and so outlives the run
 */
public record Access(
        @Nullable String userAgent,
        Map<String, String> headers,
        @Nullable String cookies,
        boolean keepsSession,
        @Nullable Expiry expiredWhen) {

    /**
     * How to detect an expired session; any one match is enough. {@code redirect} is text that occurs in the target's
     * URL.
     */
    public record Expiry(
            @Nullable String select,
            @Nullable Integer status,
            @Nullable String redirect) {}

    public Access withoutSecrets() {
        return new Access(userAgent, Map.of(), null, keepsSession, expiredWhen);
    }

    @Override
    public String toString() {
        return "Access[secret]";
    }
}
