package dev.amble.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Kubernetes' own API server judges the manifests, by its schemas and by its "restricted" pod security standard. */
class KubernetesManifestsTest {
    @TempDir
    static Path folder;

    private static ApiServer kubernetes;

    @BeforeAll
    static void start() throws GeneralSecurityException {
        kubernetes = new ApiServer(folder);
        kubernetes.awaitReadiness();
        String namespace = Installation.ROOT.resolve("k8s/base/namespace.yaml").toString();
        kubernetes.kubectl("", "apply", "--filename=" + namespace).succeeded();
    }

    @AfterAll
    static void stop() {
        if (kubernetes != null) kubernetes.close();
    }

    @ParameterizedTest
    @CsvSource({"base, 3", "standalone, 6"})
    void everyPodIsAdmittedProbedSizedAndReadOnly(String variant, int workloads) {
        List<JsonNode> pods = admitted(variant).stream()
                .map(resource -> resource.at("/spec/template/spec"))
                .filter(JsonNode::isObject)
                .toList();

        assertThat(pods).hasSize(workloads).allSatisfy(pod -> {
            assertThat(pod.path("containers").size()).isOne();
            JsonNode container = pod.at("/containers/0");
            assertThat(container.propertyNames()).contains("startupProbe", "livenessProbe", "readinessProbe");
            assertThat(container.at("/resources/requests").propertyNames()).contains("cpu", "memory");
            assertThat(container.at("/securityContext/readOnlyRootFilesystem").asBoolean())
                    .isTrue();
            assertThat(pod.path("terminationGracePeriodSeconds").asInt()).isGreaterThan(30);
        });
    }

    @Test
    void thePodsFindTheirSettingsAndSecrets() {
        List<JsonNode> resources = admitted("standalone");
        JsonNode secret = dryRun(run("sh", Installation.ROOT + "/k8s/standalone/new-secret.sh"));
        JsonNode settings = only("ConfigMap", resources);

        assertThat(resources.stream().flatMap(resource -> resource.findValues("secretKeyRef").stream()))
                .isNotEmpty()
                .allSatisfy(wanted -> {
                    assertThat(wanted.path("name")).isEqualTo(secret.at("/metadata/name"));
                    assertThat(secret.path("data").propertyNames())
                            .contains(wanted.path("key").asString());
                });
        assertThat(resources.stream().flatMap(resource -> resource.findValues("configMapRef").stream()))
                .hasSize(3)
                .allMatch(wanted -> wanted.path("name").equals(settings.at("/metadata/name")));
    }

    @Test
    void fetchersScaleOnReadyHostsUpToThePartitions() {
        List<JsonNode> resources = admitted("base");
        JsonNode scaler = only("HorizontalPodAutoscaler", resources).path("spec");

        assertThat(scaler.at("/metrics/0/external/metric/name").asString()).isEqualTo("amble_hosts_ready");
        assertThat(scaler.path("maxReplicas").asString())
                .isEqualTo(only("ConfigMap", resources)
                        .at("/data/AMBLE_PARTITIONS")
                        .asString());
    }

    private static JsonNode only(String kind, List<JsonNode> resources) {
        return resources.stream()
                .filter(resource -> resource.path("kind").asString().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    private static List<JsonNode> admitted(String variant) {
        String manifests = run(Machine.program("kustomize"), "build", Installation.ROOT + "/k8s/" + variant);
        return dryRun(manifests).path("items").valueStream().toList();
    }

    private static JsonNode dryRun(String manifests) {
        Child.Result answer = kubernetes.kubectl(
                manifests, "apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "-f-", "-ojson");
        return Json.MAPPER.readTree(answer.succeeded().out());
    }

    private static String run(String... command) {
        return Child.start(folder, Map.of(), List.of(command))
                .finish()
                .succeeded()
                .out();
    }
}
