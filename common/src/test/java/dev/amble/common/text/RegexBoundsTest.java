package dev.amble.common.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RegexBoundsTest {
    @Test
    void endlessBacktrackingIsRefused() {
        assertThatThrownBy(() -> Regexes.finds(Pattern.compile("(.*a){25}b"), "a".repeat(60)))
                .isInstanceOf(Regexes.TooCostlyException.class)
                .hasMessageContaining("takes too long");
    }

    @Test
    void recursionPastTheStackIsRefused() {
        assertThatThrownBy(() -> Regexes.matches(Pattern.compile("(a|b)*"), "ab".repeat(500_000)))
                .isInstanceOf(Regexes.TooCostlyException.class)
                .hasMessageContaining("repeats a group");
    }

    @Test
    void plainPatternsHaveRoomOnLongTexts() {
        assertThat(Regexes.finds(Pattern.compile(".*/tag/.*\\.html"), "/a".repeat(1000)))
                .isFalse();
        assertThat(Regexes.all(Pattern.compile("\\d+"), "x".repeat(1_000_000) + "1 22 333", 2))
                .extracting(MatchResult::group)
                .containsExactly("1", "22");
    }
}
