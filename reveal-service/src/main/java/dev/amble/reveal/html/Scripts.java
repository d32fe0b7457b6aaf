package dev.amble.reveal.html;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Static checks on a page's scripts. */
public final class Scripts {
    /** HTML, "prepare the script element": any other type marks a block of data. */
    private static final Pattern RUNS = Pattern.compile("(?is)|module|.*(java|ecma|j)script.*");

    private static final Pattern ANALYTICS = Pattern.compile(
            "google-analytics|googletagmanager|googlesyndication|adsbygoogle|doubleclick|gtag\\(|_gaq|_paq|fbq\\("
                    + "|matomo|piwik|plausible|cloudflareinsights|hotjar|wcslog|statcounter|goatcounter|_wpemoji");

    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(u\\p{XDigit}{4}|x\\p{XDigit}{2}|.)");

    /** A longer script that mentions analytics does other things too. */
    private static final int LONGEST_ANALYTICS = 4000;

    private Scripts() {}

    /** Unescapes the content of a JavaScript string literal. */
    public static String unescaped(String written) {
        return written.indexOf('\\') < 0
                ? written
                : ESCAPE.matcher(written).replaceAll(escape -> Matcher.quoteReplacement(meaning(escape.group(1))));
    }

    private static String meaning(String escape) {
        if (escape.length() > 2) return Character.toString(Integer.parseInt(escape.substring(1), 16));
        return escape.equals("n") ? "\n" : escape;
    }

    /** Whether the script may add content, unlike data blocks, analytics and ads. */
    static boolean mayBuild(Element script) {
        String code = script.hasAttr("src") ? script.attr("src") : script.data();
        return !code.isBlank()
                && RUNS.matcher(script.attr("type").strip()).matches()
                && (code.length() > LONGEST_ANALYTICS
                        || !ANALYTICS.matcher(code).find());
    }
}
