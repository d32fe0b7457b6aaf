package dev.amble.frontier.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobotsTagsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            all                                                 | false | false
            NoIndex,NOFOLLOW                                    | true  | false
            noindex nofollow                                    | true  | false
            none                                                | true  | true
            Amble: noimageindex                                 | false | true
            googlebot: noindex, nofollow                        | false | false
            googlebot: nofollow, amble: noimageindex            | false | true
            googlebot: noimageindex\\nnofollow                  | true  | false
            max-image-preview: none, nofollow                   | true  | false
            unavailable_after: 25 Jun 2030 15:00:00 GMT, nofollow | true | false
            """)
    void onlyWhatIsSaidToAllOrToAmbleCounts(String lines, boolean nofollow, boolean noimageindex) {
        RobotsTags tags = RobotsTags.of(lines.replace("\\n", "\n"));

        assertThat(List.of(tags.nofollow(), tags.noimageindex())).containsExactly(nofollow, noimageindex);
    }
}
