package dev.amble.fetcher.wire;

import static org.assertj.core.api.Assertions.assertThat;

import okhttp3.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChallengePagesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <title>Just a moment...</title><p>Enable JavaScript                   | 0   | true
            <TITLE> Verify you are human </TITLE>                                 | 0   | true
            <script>window._cf_chl_opt={}</script>                                | 0   | true
            <script src="https://ct.captcha-delivery.com/c.js"></script>          | 0   | true
            <title>Just a moment...</title>                                       | 400 | false
            <title>Just a moment in Lisbon</title>                                | 0   | false
            <title>On challenges</title><code>_cf_chl_opt</code>                  | 400 | false
            <title>Contact</title><div class="g-recaptcha"></div>                 | 0   | false
            """)
    void areToldFromPagesThatMentionThem(String html, int words, boolean challenge) {
        assertThat(ChallengePages.isOne(Headers.of(), html + "<p>" + "word ".repeat(words)))
                .isEqualTo(challenge);
    }

    @Test
    void aHeaderIsEnough() {
        assertThat(ChallengePages.isOne(Headers.of("CF-Mitigated", "challenge"), ""))
                .isTrue();
    }
}
