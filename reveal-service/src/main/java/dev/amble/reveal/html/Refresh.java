package dev.amble.reveal.html;

import dev.amble.common.url.WebUrl;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** The page that a {@code meta} refresh moves on to (HTML, "shared declarative refresh steps"). */
public final class Refresh {
    private static final Pattern CONTENT = Pattern.compile(
            "(?is)\\s*+(?=[\\d.])(\\d*+)[\\d.]*+[\\s;,]++(?:url\\s*+=\\s*+)?+(?:'([^']*+).*|\"([^\"]*+).*|(.+))");
    private static final int LONGEST_DELAY_DIGITS = 9;

    private Refresh() {}

    /** After any delay. One inside {@code noscript} is for browsers that lack something, and leads to their apology. */
    public static Optional<WebUrl> of(Html page, Element meta) {
        return within(page, meta, Integer.MAX_VALUE);
    }

    /** Where the page moves on to within so many seconds. */
    public static Optional<WebUrl> within(Html page, int seconds) {
        return page.document().getElementsByTag("meta").stream()
                .flatMap(meta -> within(page, meta, seconds).stream())
                .findFirst();
    }

    private static Optional<WebUrl> within(Html page, Element meta, int seconds) {
        if (!meta.attr("http-equiv").strip().equalsIgnoreCase("refresh")) return Optional.empty();
        Matcher content = CONTENT.matcher(meta.attr("content"));
        if (!content.matches() || meta.closest("noscript") != null) return Optional.empty();
        String delay = content.group(1);
        if (delay.length() > LONGEST_DELAY_DIGITS || Integer.parseInt("0" + delay) > seconds) return Optional.empty();
        return page.resolve(content.replaceFirst("$2$3$4")).filter(target -> !target.equals(page.url()));
    }
}
