package dev.amble.fetcher.robots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Google's robots.txt specification tests. */
class RobotsCorpusTest {
    private static final WebUrl SITE = WebUrl.of("http://example.com/");
    private static final String STRINGS = "((?:\"(?:[^\"\\\\]|\\\\.)*+\"\\s*)+)";
    private static final Pattern PART = Pattern.compile("robotstxt:\\s*" + STRINGS + "|testurl:\\s*" + STRINGS
            + "useragent:\\s*" + STRINGS + "expected_outcome:\\s*(\\w+)(?:[^}\"]|\"(?:[^\"\\\\]|\\\\.)*+\")*+");
    private static final Pattern PIECE = Pattern.compile("\\\\x(\\p{XDigit}{2})|\\\\[0-7]{1,3}|\\\\.|\"\\s*\"");

    @Test
    void agreesWithTheStandardCases() throws IOException {
        Path corpus = Path.of(System.getProperty("amble.root"), "../shared/corpora/robots/correctness");
        assumeTrue(Files.isDirectory(corpus), "the robots.txt corpus is not here");
        List<String> disagreements = new ArrayList<>();
        int cases = 0;
        try (Stream<Path> files = Files.list(corpus)) {
            for (Path file : files.sorted().toList()) {
                cases += check(file, disagreements);
            }
        }

        assertThat(cases).isEqualTo(146);
        assertThat(disagreements)
                .containsExactly(
                        // To Google, a rule for /index.html is one for its folder too.
                        "Google only: index-page.textproto /allowed-slash/",
                        // The corpus follows a draft. By RFC 9309, section 2.2.2, these match once escaped alike.
                        "non-ascii-paths.textproto /foo/bar/%E3%83%84",
                        "non-ascii-paths.textproto /foo/bar/%E3%83%84",
                        "non-ascii-paths.textproto /foo/bar/baz",
                        // Asked for the agent "Foo Bar", which is no product token (section 2.2.1).
                        "Google only: user-agent-name.textproto /x/y");
    }

    private static int check(Path file, List<String> disagreements) throws IOException {
        Matcher part = PART.matcher(Files.readString(file, StandardCharsets.ISO_8859_1));
        byte[] robots = {};
        int cases = 0;
        while (part.find()) {
            if (part.group(1) != null) {
                robots = bytes(part.group(1));
                continue;
            }
            WebUrl url = SITE.resolve(new String(bytes(part.group(2)), UTF_8)).orElseThrow();
            String agent = new String(bytes(part.group(3)), UTF_8).toLowerCase(Locale.ROOT);

            cases++;
            var rules = RobotsFile.parse(RobotsFile.urlFor(url), robots, agent);
            if (rules.rules().allow(url) != part.group(4).equals("ALLOWED")) {
                disagreements.add((part.group().contains("GOOGLE_SPECIFIC") ? "Google only: " : "") + file.getFileName()
                        + " " + url.path());
            }
        }
        return cases;
    }

    /** Joins adjacent string literals of protobuf's text format, and undoes their escapes. */
    private static byte[] bytes(String literals) {
        String quoted = literals.strip();
        return PIECE.matcher(quoted.substring(1, quoted.length() - 1))
                .replaceAll(piece -> Matcher.quoteReplacement(
                        piece.group(1) != null
                                ? Character.toString(Integer.parseInt(piece.group(1), 16))
                                : piece.group().startsWith("\"")
                                        ? ""
                                        : piece.group().translateEscapes()))
                .getBytes(StandardCharsets.ISO_8859_1);
    }
}
