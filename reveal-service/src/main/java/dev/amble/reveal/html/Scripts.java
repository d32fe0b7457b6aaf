package dev.amble.reveal.html;

import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Tells the scripts that may build content from data blocks, counters and ads. */
final class Scripts {
    /** HTML, "prepare the script element": any other type marks a block of data. */
    private static final Pattern RUNS = Pattern.compile("(?is)|module|.*(java|ecma|j)script.*");

    private static final Pattern COUNTER = Pattern.compile(
            "google-analytics|googletagmanager|googlesyndication|adsbygoogle|doubleclick|gtag\\(|_gaq|_paq|fbq\\("
                    + "|matomo|piwik|plausible|cloudflareinsights|hotjar|wcslog|statcounter|goatcounter|_wpemoji");

    /** A longer script that names a counter does other things too. */
    private static final int LONGEST_COUNTER = 4000;

    private Scripts() {}

    static boolean mayBuild(Element script) {
        String code = script.hasAttr("src") ? script.attr("src") : script.data();
        return !code.isBlank()
                && RUNS.matcher(script.attr("type").strip()).matches()
                && (code.length() > LONGEST_COUNTER || !COUNTER.matcher(code).find());
    }
}
