package dev.amble.common.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegexBoundsTest {
    @Test
    void endlessBacktrackingIsRefused() {
        assertThatThrownBy(() -> Regexes.finds(Pattern.compile("(.*a){25}b"), "a".repeat(60)))
                .isInstanceOf(Regexes.TooCostlyException.class)
                .hasMessageContaining("takes too long");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(|)",
                "(?:^|$|)",
                "(?:)?",
                "^?",
                "\\1?",
                "(?=)?",
                "(?:(?:){9999}){9999}",
                "^{2000000000}",
                "(?:^){1}{2000000000}",
                "(?x) ( | ) # [\n"
            })
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void backtrackingThatReadsNothingIsRefused(String choice) {
        Pattern pattern = Pattern.compile("()" + choice.repeat(60) + "(?!)");

        assertThatThrownBy(() -> Regexes.finds(pattern, "")).hasMessageContaining("takes too long");
    }

    @Property(tries = 30_000, seed = "1")
    void theBoundChangesNoMatch(@ForAll("regexes") String regex) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(regex);
        } catch (PatternSyntaxException noRegex) {
            return;
        }
        String text = "ab aAb|(a)]#\nb1 aa^";

        assertThat(groups(Regexes.all(pattern, text, 100)))
                .isEqualTo(groups(pattern.matcher(text).results().toList()));
    }

    @Provide
    Arbitrary<String> regexes() {
        String tokens =
                "a,b,1,., ,#,\n,|,(,(,),),),(?:,(?=,(?<=,(?<!,(?>,(?<n>,(?i),(?x),(?x:,(?-x),[,[^,],],&&,-,^,$,?,*,+,{2},"
                        + "\\b,\\1,\\k<n>,\\(,\\],\\\\,\\Q,\\E,\\p{L},\\pL,\\x{61},\\x61,\\c),\\z";
        return Arbitraries.of(tokens.split(",")).list().ofMaxSize(8).map(parts -> String.join("", parts));
    }

    private static List<String> groups(List<MatchResult> matches) {
        return matches.stream()
                .flatMap(match -> IntStream.rangeClosed(0, match.groupCount())
                        .mapToObj(group -> match.start(group) + "-" + match.end(group)))
                .toList();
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
