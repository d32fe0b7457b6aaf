package dev.amble.e2e.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.SignInLink;
import dev.amble.e2e.harness.Api;
import dev.amble.e2e.harness.Api.Answer;
import dev.amble.e2e.harness.Installation;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing but the probes and the metrics is open, and the dashboard's cookie is no key to the API. */
class TokenTest {
    private final Api owner = Installation.shared().api();
    private final Api stranger = owner.anonymous();

    @ParameterizedTest
    @CsvSource({
        "GET, /api/runs", "POST, /api/runs", "POST, /api/sql", "GET, /api/runs/last/export", "GET, /api/items/1/body",
        "GET, /alerts/1/page", "GET, /actuator", "GET, /actuator/health/../env", "GET, /%61pi/runs",
                "GET, /no-such-path"
    })
    void aMissingOrWrongTokenGetsAProblem(String method, String path) {
        for (Api client : List.of(stranger, new Api(owner.address(), owner.token() + "x"))) {
            Answer answer = client.send(method, path, "");

            assertThat(answer.status()).isEqualTo(401);
            assertThat(answer.headers().firstValue("Content-Type")).contains("application/problem+json");
            assertThat(answer.json().path("detail").asString()).contains("AMBLE_TOKEN");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/actuator/health/liveness", "/actuator/health/readiness", "/actuator/prometheus"})
    void probesAndMetricsAreOpen(String path) {
        assertThat(stranger.get(path).status()).isEqualTo(200);
    }

    @Test
    void theDashboardSendsAStrangerToTheForm() {
        assertThat(stranger.get("/").headers().firstValue("Location")).contains("./login");
        assertThat(stranger.get("/runs/x?q=1").headers().firstValue("Location"))
                .contains("../login?next=runs%2Fx%3Fq%3D1");

        Answer refused = stranger.get("/login?token=wrong");
        assertThat(refused.status()).isEqualTo(401);
        assertThat(refused.headers().firstValue("Set-Cookie")).isEmpty();
    }

    @Test
    void theCookieOnlyLooks() {
        Answer signedIn = stranger.get("/login?token=" + owner.token());
        String set = signedIn.headers().firstValue("Set-Cookie").orElseThrow();
        String cookie = set.substring(0, set.indexOf(';'));
        String formToken =
                signedIn.headers().firstValue("Location").orElseThrow().replace("./#", "");
        String own = "http://" + owner.address().getAuthority();

        assertThat(set).contains("HttpOnly", "SameSite").doesNotContain(owner.token());
        Answer page = stranger.send("GET", "/", "", "Cookie", cookie);
        assertThat(page.status()).isEqualTo(200);
        assertThat(page.text()).doesNotContain(formToken.replace("formToken=", ""));
        assertThat(stranger.send("GET", "/", "", "Cookie", cookie.replace("=", "=9"))
                        .status())
                .isEqualTo(303);
        assertThat(stranger.send("GET", "/api/runs", "", "Cookie", cookie).status())
                .isEqualTo(401);

        assertThat(signOut(cookie, own, "")).isEqualTo(403);
        assertThat(signOut(cookie, "http://" + owner.address().getHost() + ":1", formToken))
                .isEqualTo(403);
        assertThat(signOut(cookie, own, formToken)).isEqualTo(303);
        assertThat(stranger.send("GET", "/", "", "Cookie", cookie).status())
                .as("after signing out")
                .isEqualTo(303);
    }

    @ParameterizedTest
    @CsvSource({
        "jobs/%ED%95%9C?q=a, jobs/%ED%95%9C?q=a", "//example.test, ''", "https://example.test, ''",
        "runs/../api/items/1/body, ''", "runs/%2e%2e/api/runs, ''", "alerts/1/page, ''"
    })
    void signingInLeadsOnlyToTheDashboardsOwnPages(String asked, String reached) {
        Answer signedIn = stranger.get("/login?token=" + owner.token() + "&next=" + URLEncoder.encode(asked, UTF_8));

        assertThat(signedIn.headers().firstValue("Location").orElseThrow()).startsWith("./" + reached + "#formToken=");
    }

    @Test
    void aSignInLinkWorksOnce() {
        String link = owner.post("/api/sign-in-links", "").as(SignInLink.class).path();

        assertThat(List.of(stranger.get(link).status(), stranger.get(link).status()))
                .containsExactly(303, 401);
    }

    @ParameterizedTest
    @CsvSource({"/no-such-path, 404, no page at this address", "/api/runs, 401, AMBLE_TOKEN"})
    void aBrowserGetsAPage(String path, int status, String says) {
        Answer answer = stranger.send("GET", path, "", "Accept", "text/html");

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.text()).startsWith("<!doctype html>").contains(says);
    }

    private int signOut(String cookie, String origin, String form) {
        return stranger.send(
                        "POST",
                        "/logout",
                        form,
                        "Cookie",
                        cookie,
                        "Origin",
                        origin,
                        "Content-Type",
                        "application/x-www-form-urlencoded")
                .status();
    }
}
