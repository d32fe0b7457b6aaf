package dev.amble.fetcher.robots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;
import java.net.URL;
import java.time.Instant;
import java.util.regex.Pattern;

/** Any bytes can be read as rules, and a pattern matches what the same regular expression would. */
public final class RobotsFuzzer {
    private static final WebUrl URL = WebUrl.of("http://example.com/robots.txt");

    private RobotsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String text = new String(data, ISO_8859_1);
        for (String start : new String[] {"", "User-agent: *\nDisallow: /", "<p>User-agent: *<br>"}) {
            var file = new RobotsFile(URL, (start + text).getBytes(ISO_8859_1), Instant.EPOCH, Instant.EPOCH);
            assertThat(file.allows(URL)).isTrue();
            assertThat(file.crawlDelay().isNegative()).isFalse();
        }
        URL.resolve("/x" + text.replace('.', '_')).ifPresent(RobotsFuzzer::canBeClosedByName);
        var rule = new StringBuilder();
        var target = new StringBuilder();
        for (int at = 0; at < Math.min(data.length, 12); at++) {
            rule.append("aab*".charAt(data[at] & 3));
            target.append("aaab".charAt((data[at] >> 2) & 3)).append("aaab".charAt((data[at] >> 4) & 3));
        }
        matchesLikeARegex(rule.toString(), data.length % 2 == 0, target.toString());
    }

    static void matchesLikeARegex(String rule, boolean anchored, String target) {
        String whole = anchored ? rule + "$" : rule;
        assertThat(new WildcardPattern(whole).match(target))
                .isEqualTo(Pattern.compile(whole.replaceAll("\\*+", ".*"))
                        .matcher(target)
                        .lookingAt());
    }

    private static void canBeClosedByName(WebUrl page) {
        String rule = page.toString()
                .substring(page.origin().length())
                .replace("*", "%2A")
                .replace("$", "%24");
        byte[] text = ("User-agent: *\nDisallow: " + rule + "$").getBytes(ISO_8859_1);
        assertThat(new RobotsFile(URL, text, Instant.EPOCH, Instant.EPOCH).allows(page))
                .as(rule)
                .isFalse();
    }
}
