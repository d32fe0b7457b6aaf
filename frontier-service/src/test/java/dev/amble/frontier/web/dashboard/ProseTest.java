package dev.amble.frontier.web.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            http://a.test/%EA%B3%B5%EC%A7%80%20?q=%3Cb%3E     | http://a.test/공지%20?q=%3Cb%3E
            http://a.test/%B0%F8%C1%F6                        | http://a.test/%B0%F8%C1%F6
            http://a.test/%E2%80%AEgpj.exe                    | http://a.test/%E2%80%AEgpj.exe
            http://xn--bj0bj06e.test/                         | http://한글.test/
            http://xn--80ak6aa92e.test/                       | http://xn--80ak6aa92e.test/
            item &#x60;tr &gt; a$1&#x60; found none           | item <code>tr &gt; a$1</code> found none
            it is outside; --depth 2 follows it               | it is outside; <code>depth: 2</code> follows it
            Its backlog is kept; go on with: amble resume x2  | Its backlog is kept, so the run can be resumed.
            """)
    void aMessageIsReadableAndStaysText(String escaped, String shown) {
        assertThat(Prose.message(escaped)).isEqualTo(shown);
    }
}
