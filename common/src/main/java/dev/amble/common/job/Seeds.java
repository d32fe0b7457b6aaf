package dev.amble.common.job;

import dev.amble.common.job.document.SeedsFile;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.regex.Pattern;

/** Seeds as people type and save them. */
public final class Seeds {
    private static final Pattern SCHEME = Pattern.compile("(?i)https?://.*");
    private static final Pattern BARE_HOST = Pattern.compile(
            "(?i)(localhost|[^\\s/:@?#.][^\\s/:@?#]*\\.\\p{L}[\\p{L}\\d-]+\\.?|\\d+(\\.\\d+){3}|\\[[0-9a-f:]+])"
                    + "(:\\d+)?([/?#].*)?");
    private static final Pattern DAY_MISSPELT = Pattern.compile("\\{[A-Za-z][\\w.]*(:[\\w./-]*)?}");

    private Seeds() {}

    /** The URL that a checked seed stands for at this moment. */
    public static WebUrl expand(String seed, ZonedDateTime now) {
        return WebUrl.of(Template.withDays(withScheme(seed, now), now));
    }

    /** The seeds of a file: one on each line, or one column of a spreadsheet. */
    public static List<String> read(String text) {
        return SeedsFile.read(text);
    }

    /** The seed with its scheme, still holding its templates. Throws {@link InvalidJobException}. */
    public static String check(String typed) {
        // Whether a seed is well formed does not depend on the day.
        ZonedDateTime anyDay = Instant.EPOCH.atZone(ZoneOffset.UTC);
        try {
            String seed = withScheme(typed.strip(), anyDay);
            String dated = Template.withDays(seed, anyDay);
            if (DAY_MISSPELT.matcher(dated).find()) {
                throw new InvalidJobException(
                        "has an unknown placeholder; a seed may hold {today}, {yesterday} or {today:yyyyMMdd}");
            }
            WebUrl url = WebUrl.parse(dated)
                    .filter(parsed -> SCHEME.matcher(dated).matches())
                    .orElseThrow(() -> new InvalidJobException(
                            "is not an http or https URL; write it like https://example.com/gallery"));
            if (!url.http().username().isEmpty() || !url.http().password().isEmpty()) {
                throw new InvalidJobException(
                        "holds a user name or password, which history would show; send an Authorization header");
            }
            return seed;
        } catch (IllegalArgumentException e) {
            throw new InvalidJobException("has a bad date pattern; write it like {today:yyyyMMdd}");
        }
    }

    private static String withScheme(String seed, ZonedDateTime now) {
        if (SCHEME.matcher(seed).matches() || !BARE_HOST.matcher(seed).matches()) {
            return seed;
        }
        boolean loopback = WebUrl.parse("http://" + Template.withDays(seed, now))
                .filter(url -> url.host().namesLoopback())
                .isPresent();
        return (loopback ? "http://" : "https://") + seed;
    }
}
