package dev.amble.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.store.PrunableStore;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The store signs with the key that a pod's identity gives. A server on loopback stands for all of the cloud. */
class CloudIdentityTest {
    private static final String ASSUMED = """
            <AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>
              <AccessKeyId>ROLEKEY</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>t</SessionToken>
              <Expiration>2999-01-01T00:00:00Z</Expiration>
            </Credentials><AssumedRoleUser><Arn>arn:aws:sts::123456789012:assumed-role/amble/pod</Arn></AssumedRoleUser>
            </AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>""";
    private static final String FROM_AGENT = """
            {"AccessKeyId": "ROLEKEY", "SecretAccessKey": "s", "Token": "t", "Expiration": "2999-01-01T00:00:00Z"}""";

    @TempDir
    Path folder;

    @Test
    void aWebIdentityTokenIsExchangedForAKey() {
        try (Site cloud = Site.start().file("/", Response.of("text/xml", ASSUMED.getBytes(StandardCharsets.UTF_8)))) {
            useStore(
                    cloud,
                    Map.of(
                            "AWS_ROLE_ARN",
                            "arn:aws:iam::123456789012:role/amble",
                            "AWS_WEB_IDENTITY_TOKEN_FILE",
                            token()));

            assertThat(cloud.visits().get(0).body()).contains("WebIdentityToken=of-the-pod");
        }
    }

    @Test
    void thePodIdentityAgentIsAskedForAKey() {
        try (Site cloud = Site.start()
                .file("/agent", Response.of("application/json", FROM_AGENT.getBytes(StandardCharsets.UTF_8)))) {
            useStore(
                    cloud,
                    Map.of(
                            "AWS_CONTAINER_CREDENTIALS_FULL_URI", cloud.url("/agent"),
                            "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE", token()));

            assertThat(cloud.visits().get(0).headers().getFirst("Authorization"))
                    .isEqualTo("of-the-pod");
        }
    }

    private String token() {
        return Scratch.write(folder.resolve("token"), "of-the-pod").toString();
    }

    private void useStore(Site cloud, Map<String, String> identity) {
        cloud.otherwise(Tier.FILE, visit -> Response.status(403));
        Map<String, String> variables = new HashMap<>(identity);
        variables.putAll(Map.of(
                "AWS_ENDPOINT_URL", cloud.url(""),
                "AWS_ENDPOINT_URL_STS", cloud.url(""),
                "AWS_REGION", "us-east-1",
                "AWS_EC2_METADATA_DISABLED", "true",
                "AWS_CONFIG_FILE", folder.resolve("none").toString(),
                "AWS_SHARED_CREDENTIALS_FILE", folder.resolve("none").toString()));

        Child.Result result =
                Child.start(folder, variables, Child.main(Probe.class)).finish();

        assertThat(cloud.visits())
                .as(result::err)
                .filteredOn(visit -> visit.target().startsWith("/crawl/"))
                .isNotEmpty()
                .allMatch(visit -> visit.headers().getFirst("Authorization").contains("Credential=ROLEKEY/"));
    }

    static final class Probe {
        public static void main(String[] arguments) {
            PrunableStore.at("s3://crawl/bodies").check(1);
        }
    }
}
