package dev.amble.reveal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserRuleTest {
    private static final WebUrl THUMBNAIL = WebUrl.of("https://a.example/klein/cat.jpg");
    private static final String RULE = "- name: mine\n  match: /klein/\n  replace: /%s/\n";

    @TempDir
    Path home;

    private Instant now = Instant.parse("2026-01-01T00:00:00Z");

    @Test
    void theFileMayAppearChangeBreakAndGo() throws IOException {
        Path file = home.resolve("rules.yaml");
        var rules = new UserRules(PlatformRules.BUILT_IN, file, () -> now);
        assertThat(guessesLater(rules)).isEmpty();

        Files.writeString(file, RULE.formatted("gross"));
        assertThat(guessesLater(rules)).containsExactly("/gross/cat.jpg");

        Files.writeString(file, "\uFEFF" + RULE.formatted("riesig").replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
        assertThat(guessesLater(rules)).containsExactly("/riesig/cat.jpg");

        Files.writeString(file, "- name: [");
        assertThat(guessesLater(rules)).containsExactly("/riesig/cat.jpg");

        Files.delete(file);
        assertThat(guessesLater(rules)).isEmpty();
    }

    @Test
    void aRuleTakesThePlaceOfTheBuiltInOneWithItsName() {
        RuleSet book = PlatformRules.BUILT_IN.extendedBy(
                RuleFile.parse("- {name: wordpress, match: /wp-content/}", "rules.yaml"));

        assertThat(book.guesses(WebUrl.of("https://a.example/wp-content/uploads/cat-300x200.jpg")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name: a                                   | line 1: expected a list of rules
            - name: a                                 | line 1: a rule needs a name and a match
            - name: a;  mach: x                       | line 2: unknown key "mach"; a rule takes name, match
            - name: a;  match: (x                     | line 2: not a regular expression: Unclosed group
            - name: a;  match: (x);  replace: $2      | line 3: cannot replace with "$2"
            - name: a;  match: "\\d"                  | put patterns in 'single quotes'
            - name: a;  match: [0-9]                  | line 2: expected text
            - name: a;  match: x;  kind: proxy        | line 3: expected one of platform, wrapper, general
            - {name: a, match: x};- {name: a, match: y} | line 2: two rules are named a
            - name: a;  match: x;  examples:;    http://a.example/x: http://a.example/y | rule a fails its example
            """)
    void aMistakeIsNamed(String lines, String message) throws IOException {
        Path file = Files.writeString(home.resolve("rules.yaml"), lines.replace(';', '\n'));

        assertThatThrownBy(new UserRules(PlatformRules.BUILT_IN, file, () -> now)::load)
                .isInstanceOf(InvalidRulesException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(message);
    }

    private List<String> guessesLater(UserRules rules) {
        now = now.plusSeconds(2);
        return rules.current().guesses(THUMBNAIL).stream()
                .map(guess -> guess.url().path())
                .toList();
    }
}
