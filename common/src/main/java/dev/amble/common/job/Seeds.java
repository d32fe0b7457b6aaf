package dev.amble.common.job;

import dev.amble.common.job.document.SeedsFile;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.regex.Pattern;

/** Parses and checks the start URLs that users type or list in a file. */
public final class Seeds {
    /** The most seeds in one run. */
    public static final int MOST = 2_000_000;

    public static final String TOO_MANY = "there are more than 2,000,000 seeds; split them between several runs";

    /** Spaces of other widths or of none, soft hyphens, the marks that direct text, and the end of a DOS file. */
    private static final Pattern UNSEEN = Pattern.compile(
            "([\\p{Zs}&&[^ ]])|[\\x1A\\xAD\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060-\\u2069\\uFEFF]|^[\\u200C\\u200D]|[\\u200C\\u200D]$");

    private static final Pattern SCHEME = Pattern.compile("(?i)https?://");
    private static final Pattern BARE_HOST = Pattern.compile(
            "(?i)(localhost|[^\\s/:@?#.][^\\s/:@?#]*\\.\\p{L}[\\p{L}\\d-]+\\.?|\\d+(\\.\\d+){3}|\\[[0-9a-f:]+])"
                    + "(:\\d+)?([/?#].*)?");
    private static final Pattern FILE_NAME = Pattern.compile("(?i)[^/:?#]*\\.(txt|csv|tsv|xlsx?|json|ya?ml)");
    private static final Pattern DAY_MISSPELT = Pattern.compile("\\{[A-Za-z][\\w.]*(:[\\w./-]*)?}");

    private Seeds() {}

    /** The URL that a checked seed stands for at this moment. */
    public static WebUrl expand(String seed, ZonedDateTime now) {
        try {
            return WebUrl.of(Template.withDays(withScheme(seed, now), now));
        } catch (IllegalArgumentException e) {
            throw new InvalidJobException("a seed's date pattern gives no URL today; write it like {today:yyyyMMdd}");
        }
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
            if (typed.length() > WebUrl.LONGEST) throw tooLong();
            if (typed.indexOf('\uFFFD') >= 0) {
                throw new InvalidJobException(
                        "holds a character that was lost in saving; retype it, and save the file as UTF-8");
            }
            String seed = withScheme(visible(typed), anyDay);
            if (FILE_NAME.matcher(typed).matches()) {
                throw new InvalidJobException("is a file's name, not a URL; give a list of seeds with --seeds FILE");
            }
            String dated = Template.withDays(seed, anyDay);
            if (dated.indexOf('{') >= 0 && DAY_MISSPELT.matcher(dated).find()) {
                throw new InvalidJobException(
                        "has an unknown placeholder; a seed may hold {today}, {yesterday} or {today:yyyyMMdd}");
            }
            WebUrl url = WebUrl.parse(dated)
                    .filter(parsed ->
                            SCHEME.matcher(dated).lookingAt() && dated.indexOf('\n') < 0 && dated.indexOf('\r') < 0)
                    .orElseThrow(() -> new InvalidJobException(
                            "is not an http or https URL; write it like https://example.com/gallery"));
            if (url.hasLogin()) {
                throw new InvalidJobException(
                        "holds a user name or password, which history would show; send an Authorization header");
            }
            if (!url.fits()) throw tooLong();
            return seed;
        } catch (IllegalArgumentException e) {
            throw new InvalidJobException("has a bad date pattern; write it like {today:yyyyMMdd}");
        }
    }

    /** Removes the invisible characters that come with pasted text. */
    public static String visible(String pasted) {
        int at = 0;
        while (at < pasted.length() && pasted.charAt(at) >= ' ' && pasted.charAt(at) <= '~') at++;
        if (at == pasted.length()) return pasted.strip();
        return UNSEEN.matcher(pasted)
                .replaceAll(found -> found.group(1) == null ? "" : " ")
                .replace("：//", "://")
                .strip();
    }

    private static InvalidJobException tooLong() {
        return new InvalidJobException(
                "is longer than the 8,192 characters that a URL may have; shorten it, or leave it out");
    }

    private static String withScheme(String seed, ZonedDateTime now) {
        if (SCHEME.matcher(seed).lookingAt() || !BARE_HOST.matcher(seed).matches()) {
            return seed;
        }
        boolean loopback = WebUrl.parse("http://" + Template.withDays(seed, now))
                .filter(url -> url.host().namesLoopback())
                .isPresent();
        return (loopback ? "http://" : "https://") + seed;
    }
}
