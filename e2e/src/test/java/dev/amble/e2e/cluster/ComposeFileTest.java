package dev.amble.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.Scratch;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ComposeFileTest {
    @TempDir
    Path folder;

    @Test
    void itHasNoDefaultSecret() {
        Child.Result refusal = Compose.config(folder, Map.of("DATABASE_PASSWORD", "a", "STORE_PASSWORD", "b"));

        assertThat(refusal.exit()).isNotZero();
        assertThat(refusal.err()).contains("AMBLE_TOKEN", ".env");
    }

    @Test
    void fetchersCanBeScaledAndPortsStayOnLoopback() {
        Compose compose = Compose.read(folder, "token", "password");

        assertThat(compose.services().path("fetcher").propertyNames()).doesNotContain("ports", "container_name");
        assertThat(compose.environment("fetcher")).doesNotContainKey("AMBLE_INSTANCE");
        assertThat(compose.services().findValues("ports"))
                .isNotEmpty()
                .allSatisfy(ports -> assertThat(ports.valueStream())
                        .allMatch(port -> port.path("host_ip").asString().equals("127.0.0.1")));
    }

    @Test
    void theServiceThatRunsSitesScriptsHasNoTokenAndNoDatabase() {
        assertThat(Compose.read(folder, "the-token", "the-password")
                        .environment("reveal")
                        .values())
                .doesNotContain("the-token", "the-password");
    }

    @ParameterizedTest
    @ValueSource(strings = {"frontier", "fetcher", "reveal"})
    void eachImageIsAStageOfTheDockerfileAtThisVersion(String name) {
        JsonNode service = Compose.read(folder, "token", "password").services().path(name);
        String version = service.path("image").asString().replace("amble/" + name + ":", "");

        assertThat(service.at("/build/target").asString()).isEqualTo(name);
        assertThat(Scratch.read(Installation.ROOT.resolve("Dockerfile")))
                .contains(" AS " + name + "\n", "/src/" + name + "-service/target/*-exec.jar");
        assertThat(Machine.packaged(name + "-service", "-exec.jar"))
                .hasFileName(name + "-service-" + version + "-exec.jar");
        assertThat(Scratch.read(Installation.ROOT.resolve("k8s/base/kustomization.yaml")))
                .contains("amble/" + name + ", newTag: " + version);
    }
}
