package dev.amble.reveal.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.reveal.html.Css;
import java.time.Duration;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each slow selector here would spend minutes or years on one element, so only a check within it can end the test. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SlowSelectorsTest {
    private static final String HAS = ":has(:has(:has(:has(:has(:has(a))))))";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "body" + HAS,
                "body:not(" + HAS + ")",
                ":is(a, body" + HAS + ")",
                "body" + HAS + " p",
                "body" + HAS + " > div",
                "head" + ":has(+ body" + HAS + ")",
                "html:has(body" + HAS + " ::text)",
                "p:has(::comment:contains(no) ~ ::comment)"
            })
    void aSelectorIsStoppedWithinOneElement(String selector) {
        Document page = Jsoup.parse("<div>".repeat(400) + "x" + "</div>".repeat(400) + "<p>");
        if (selector.contains("::comment")) page.selectFirst("p").append("<!--x-->".repeat(200_000));

        assertThatThrownBy(() -> Budget.within(Duration.ofMillis(100), () -> Css.select(page, selector)))
                .isInstanceOf(OverLimitException.class)
                .hasMessageContaining("takes more than");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "p:matches(~)",
                "p:matchesOwn(~)",
                "p:matchesWholeText(~)",
                "p:matchesWholeOwnText(~)",
                "[id~=~]",
                "body:has(> p:not(:matches(~)))",
                "p:has(::comment:matches(~))"
            })
    void aRegularExpressionIsStoppedWhereverItStands(String form) {
        Document page = Jsoup.parse("<p id=%s>%1$s<!--%1$s-->".formatted("a".repeat(60)));
        String selector = form.replaceAll("~(?!=)", "(.*a){25}b");

        assertThatThrownBy(() -> Css.select(page, selector)).hasMessageContaining("takes too long");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "li",
                "ul li",
                "ul > li > a",
                "li + li",
                "li ~ li.b",
                "li:has(a)",
                "li:has(> a)",
                "li:has(+ li.b)",
                "li:has(~ li a)",
                "ul:has(li:has(a))",
                "li:not(:has(a))",
                ":is(a, b), p",
                "li:nth-child(2)",
                "li:matches(^t)",
                "a[href~=\\d]",
                ":root",
                "li:has(::comment)",
                "::comment:contains(note) + b",
                "li:has(::text:matches(thr))",
                "li:contains(one)"
            })
    void theChecksChangeNoResult(String selector) {
        Document page = Jsoup.parse("<ul><li>one<li class=b><a href=/2>two</a><li><!--note--><b>b</b>three</ul><p>");

        assertThat(Css.select(page, selector)).isNotEmpty().containsExactlyElementsOf(page.select(selector));
    }
}
