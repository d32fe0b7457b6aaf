package dev.amble.reveal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;

/** Any text is refused by the file's name, or gives rules that can be applied. */
public final class RuleFileFuzzer {
    private static final WebUrl SHOWN = WebUrl.of("https://a.example/thumb/1_s.jpg?w=100&u=%2Fb.png");

    private RuleFileFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        try {
            var book = new RuleSet(RuleFile.parse(new String(data, UTF_8), "rules.yaml"));
            assertThat(book.guesses(SHOWN)).noneMatch(guess -> guess.url().equals(SHOWN));
        } catch (InvalidRulesException e) {
            assertThat(e).hasMessageStartingWith("rules.yaml");
        }
    }
}
