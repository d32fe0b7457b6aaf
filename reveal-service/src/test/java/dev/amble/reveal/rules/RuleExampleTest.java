package dev.amble.reveal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RuleExampleTest {
    static List<RewriteRule> builtIn() {
        return PlatformRules.BUILT_IN.rules();
    }

    @ParameterizedTest(name = "rule {index}")
    @MethodSource("builtIn")
    void eachExampleGivesExactlyItsGuesses(RewriteRule rule) {
        assertThat(rule.examples()).as(rule.name()).isNotEmpty();
        rule.examples().forEach((shown, originals) -> {
            List<Source> guesses = new PlatformRules().guesses(shown);
            assertThat(guesses.stream().map(Source::url)).as(rule.name()).containsExactlyElementsOf(originals);
            if (!originals.isEmpty()) {
                assertThat(guesses).extracting(Source::rule).contains(rule.name());
            }
        });
    }

    @Test
    void wrappersUnwrapThreeTimesAtMost() {
        String wrapper = "/cdn-cgi/image/width=300/https://a.example";

        assertThat(new PlatformRules().guesses(WebUrl.of("https://a.example" + wrapper.repeat(20) + "/cat.jpg")))
                .hasSize(3);
    }
}
