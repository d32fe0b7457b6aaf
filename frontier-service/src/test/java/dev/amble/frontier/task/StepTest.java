package dev.amble.frontier.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Access;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepTest {
    private static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");
    private static final Journey FRESH =
            Journey.of(Errand.toPage(WebUrl.of("https://a.example/"), null, new Purpose.Page(0)), null, null);
    private static final Outcome TIMED_OUT = Outcome.Failed.forNow(Reason.Cause.NETWORK, "timed out");

    private static Step after(Outcome outcome, Journey journey) {
        return Step.after(outcome, journey, null, target -> target.host().name().equals("a.example"), NOW);
    }

    @Test
    void aPassingFailureGetsTwoMoreTriesWithBackOff() {
        var second = (Step.Again) after(TIMED_OUT, FRESH);
        var third = (Step.Again) after(TIMED_OUT, second.journey());

        assertThat(second.after().until()).isEqualTo(NOW.plusSeconds(1));
        assertThat(third.after().until()).isEqualTo(NOW.plusSeconds(2));
        assertThat(after(TIMED_OUT, third.journey())).isInstanceOf(Step.GiveUp.class);
    }

    @Test
    void aFinalFailureGetsNone() {
        assertThat(after(Outcome.Failed.forGood(Reason.Cause.STATUS, "404"), FRESH))
                .isInstanceOf(Step.GiveUp.class);
    }

    @Test
    void aDeferralCostsNoTryAndNeverSpins() {
        var why = new Reason(Reason.Cause.PACE, "quiet hours to end");

        assertThat(after(new Outcome.Deferred(NOW.plusSeconds(7200), why), FRESH))
                .isEqualTo(new Step.Again(FRESH, new Wait(NOW.plusSeconds(7200), "quiet hours to end")));
        assertThat(((Step.Again) after(new Outcome.Deferred(Instant.EPOCH, why), FRESH))
                        .after()
                        .until())
                .isAfter(NOW);
    }

    @Test
    void redirectsAreFollowedForTenHops() {
        Journey journey = FRESH;
        for (int hop = 0; hop < 10; hop++) {
            journey = ((Step.Again) after(movedTo("/" + hop), journey)).journey();
        }

        assertThat(((Step.GiveUp) after(movedTo("/10"), journey))
                        .failure()
                        .why()
                        .cause())
                .isEqualTo(Reason.Cause.REDIRECTS);
    }

    @Test
    void aRedirectToItselfIsFollowedTwice() {
        Journey second = ((Step.Again) after(movedTo("/"), FRESH)).journey();
        Journey third = ((Step.Again) after(movedTo("/"), second)).journey();

        assertThat(((Step.GiveUp) after(movedTo("/"), third)).failure().why().detail())
                .contains("loop");
    }

    @ParameterizedTest
    @CsvSource({
        "/404.html, true",
        "/error/404, true",
        "/images/image-not-found.png, true",
        "/removed.png, true",
        "/en/404, true",
        "/error404.html?from=/a, true",
        "/404-page/, true",
        "/error.php?code=404, true",
        "/img/no_image_available.png, true",
        "/uploads/2024/404.jpg, false",
        "/blog/404.html, false",
        "/docs/functions/not-found, false",
        "/posts/404, false",
        "/lost-but-not-found, false"
    })
    void aRedirectToANotFoundAddressIsAFailure(String path, boolean gone) {
        assertThat(after(movedTo(path), FRESH)).isInstanceOf(gone ? Step.GiveUp.class : Step.Again.class);
    }

    private static Outcome movedTo(String path) {
        return new Outcome.Redirected(WebUrl.of("https://a.example" + path), 302);
    }

    @Test
    void aRedirectOutOfScopeIsNotFollowed() {
        var step = (Step.GiveUp) after(new Outcome.Redirected(WebUrl.of("https://b.example/"), 301), FRESH);

        assertThat(step.failure().why().cause()).isEqualTo(Reason.Cause.SCOPE);
    }

    @Test
    void onlyARedirectEndsAtALoginPage() {
        var loginForm = Outcome.Failed.forGood(Reason.Cause.LOGIN, "a login page came in its place");
        Journey moved = ((Step.Again) after(movedTo("/bbs/login.php?url=/"), FRESH)).journey();

        assertThat(Step.endsAtLogin(loginForm, moved)).isTrue();
        assertThat(Step.endsAtLogin(movedTo("/login"), FRESH)).isTrue();
        assertThat(Step.endsAtLogin(loginForm, FRESH)).isFalse();
        assertThat(Step.endsAtLogin(movedTo("/404.html"), FRESH)).isFalse();
    }

    @Test
    void theJobsSignsOfAnExpiredSessionComeFirst() {
        var expiry = new Access.Expiry(null, 401, "/login");
        var unauthorised = new Outcome.Failed(new Reason(Reason.Cause.STATUS, "401"), false, 401, null);
        var toLogin = new Outcome.Redirected(WebUrl.of("https://id.example/login?next=/"), 302);

        assertThat(Step.after(unauthorised, FRESH, expiry, target -> false, NOW))
                .isInstanceOf(Step.SignIn.class);
        assertThat(Step.after(toLogin, FRESH, expiry, target -> false, NOW)).isInstanceOf(Step.SignIn.class);
        assertThat(Step.after(TIMED_OUT, FRESH, expiry, target -> false, NOW)).isInstanceOf(Step.Again.class);
    }
}
