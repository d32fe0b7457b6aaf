package dev.amble.fetcher.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.fetcher.wire.body.Body;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import okhttp3.Headers;
import okhttp3.Response;
import org.jsoup.Jsoup;

/** Recognises the pages with which a site asks for proof of a human. Amble never answers one. */
final class ChallengePages {
    private static final int START = 16 * 1024;
    /** An article about challenges can quote any marker, but it has more text than a challenge page. */
    private static final int MOST_TEXT = 1200;

    private static final Set<Integer> STATUSES = Set.of(200, 202, 401, 403, 405, 503);
    private static final List<String> HEADERS = List.of("cf-mitigated", "x-amzn-waf-action", "x-vercel-mitigated");
    private static final SubstringSearch MARKERS = new SubstringSearch(
            "_cf_chl_opt",
            "cf-browser-verification",
            "captcha-delivery.com",
            "Incapsula incident ID",
            "id=\"px-captcha\"",
            "id=\"anubis_challenge\"",
            "/.well-known/sgcaptcha/",
            "sucuri_cloudproxy_js");
    private static final Pattern TITLE = Pattern.compile("(?i)\\s*(just a moment|one moment, please|ddos-guard"
            + "|attention required! \\| cloudflare|checking your browser[^<]{0,80}|pardon our interruption|robot check"
            + "|are you a (robot|human)|(please )?verify(ing)? (that )?you are (a )?human|(human|bot) verification)"
            + "[\\s.?!\\xE2\\x80\\xA6]*</");

    private ChallengePages() {}

    static boolean isOne(Response response, Body body) throws IOException {
        if (!STATUSES.contains(response.code())) return false;
        String type = response.header("Content-Type");
        boolean page = type == null || type.toLowerCase(Locale.ROOT).contains("html");
        return isOne(response.headers(), page ? body.start(START) : "");
    }

    /** {@code start} holds one byte in each character. Every page is checked, and decoding would double the cost. */
    static boolean isOne(Headers headers, String start) {
        for (String name : HEADERS) {
            String action = headers.get(name);
            if ("challenge".equalsIgnoreCase(action) || "captcha".equalsIgnoreCase(action)) return true;
        }
        if (!hasTitle(start) && !MARKERS.anyIn(start)) return false;
        String html = new String(start.getBytes(ISO_8859_1), UTF_8);
        return Jsoup.parse(html).body().text().length() <= MOST_TEXT;
    }

    private static boolean hasTitle(String start) {
        int tag = start.indexOf("<title");
        if (tag < 0) tag = start.indexOf("<TITLE");
        return tag >= 0
                && TITLE.matcher(start)
                        .region(start.indexOf('>', tag) + 1, start.length())
                        .lookingAt();
    }
}
