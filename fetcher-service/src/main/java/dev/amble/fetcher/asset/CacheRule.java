package dev.amble.fetcher.asset;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import okhttp3.CacheControl;
import okhttp3.Headers;

/** Who may reuse a cached response, and for how long. */
record CacheRule(Audience audience, Duration time, boolean oncePerRender) {
    private static final Duration WITHIN_A_RUN = Duration.ofHours(6);
    private static final Duration DATA_WITHIN_A_RUN = Duration.ofMinutes(30);
    private static final Pattern SCRIPT_OR_STYLE = Pattern.compile("(?i)(javascript|ecmascript|text/css)");
    private static final Pattern HARMLESS_VARY = Pattern.compile("(?i)((accept-encoding|origin|user-agent)?[\\s,]*)*+");
    private static final Set<Integer> LASTING = Set.of(200, 204, 301, 308, 404, 410);

    enum Audience {
        RUN,
        JAR,
        EVERYONE
    }

    /**
     * @param data whether a script requested it. The same URL may then return different content each time
     * @param personal whether the request carried cookies or a job's headers
     */
    static List<CacheRule> of(int status, Headers headers, boolean data, boolean personal, Instant now) {
        if (!LASTING.contains(status)) return List.of();
        Duration fresh = CacheLifetime.left(headers, now);
        CacheControl control = CacheControl.parse(headers);
        if (data) {
            boolean singleUse = control.noStore() || headers.get("Set-Cookie") != null;
            return singleUse ? List.of() : List.of(new CacheRule(Audience.RUN, DATA_WITHIN_A_RUN, true));
        }
        var inRun = new CacheRule(Audience.RUN, WITHIN_A_RUN, false);
        boolean asset = status == 200
                && SCRIPT_OR_STYLE
                        .matcher(requireNonNullElse(headers.get("Content-Type"), ""))
                        .find();
        boolean plain =
                HARMLESS_VARY.matcher(String.join(",", headers.values("Vary"))).matches();
        if (!asset || !plain || fresh.isZero()) return List.of(inRun);
        boolean shared = !personal && !control.isPrivate() && headers.get("Set-Cookie") == null;
        return List.of(inRun, new CacheRule(shared ? Audience.EVERYONE : Audience.JAR, fresh, false));
    }
}
