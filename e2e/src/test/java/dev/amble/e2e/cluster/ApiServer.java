package dev.amble.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.Scratch;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A real Kubernetes API server with no nodes, on loopback. It validates and admits manifests, and runs nothing. */
final class ApiServer implements AutoCloseable {
    private final String kubectl = Machine.program("kubectl");
    private final String token = UUID.randomUUID().toString();
    private final int port = Machine.freePort();
    private final Path folder;
    private final Child etcd;
    private final Child server;

    ApiServer(Path folder) throws GeneralSecurityException {
        this.folder = folder;
        String program = Machine.program("kube-apiserver");
        String clients = "http://127.0.0.1:" + Machine.freePort();
        String peers = "http://127.0.0.1:" + Machine.freePort();
        Path key = Scratch.write(folder.resolve("accounts.key"), privateKey());
        etcd = start(
                Machine.program("etcd"),
                "--listen-client-urls=" + clients,
                "--advertise-client-urls=" + clients,
                "--listen-peer-urls=" + peers,
                "--initial-advertise-peer-urls=" + peers,
                "--initial-cluster=default=" + peers);
        server = start(
                program,
                "--etcd-servers=" + clients,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                "--secure-port=" + port,
                "--cert-dir=" + folder,
                "--token-auth-file=" + Scratch.write(folder.resolve("tokens.csv"), token + ",test,1,system:masters\n"),
                "--service-account-issuer=test",
                "--service-account-key-file=" + key,
                "--service-account-signing-key-file=" + key);
    }

    void awaitReadiness() {
        await().atMost(Installation.PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .failFast(() -> assertThat(server.isAlive()).as(server::output).isTrue())
                .until(() -> kubectl("", "get", "--raw=/readyz").exit() == 0);
    }

    Child.Result kubectl(String input, String... arguments) {
        Stream<String> access = Stream.of(
                kubectl,
                "--kubeconfig=" + Scratch.write(folder.resolve("kubeconfig"), ""),
                "--cache-dir=" + folder.resolve("cache"),
                "--server=https://127.0.0.1:" + port,
                "--certificate-authority=" + folder.resolve("apiserver.crt"),
                "--token=" + token);
        return start(Stream.concat(access, Stream.of(arguments)).toArray(String[]::new))
                .type(input)
                .finish();
    }

    private Child start(String... command) {
        return Child.start(folder, Map.of(), List.of(command));
    }

    private static String privateKey() throws GeneralSecurityException {
        byte[] key = KeyPairGenerator.getInstance("RSA")
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                .formatted("PRIVATE KEY", Base64.getMimeEncoder().encodeToString(key));
    }

    @Override
    public void close() {
        server.close();
        etcd.close();
    }
}
