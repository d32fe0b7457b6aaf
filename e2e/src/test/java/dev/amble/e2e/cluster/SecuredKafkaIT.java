package dev.amble.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Broker;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Containers;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A broker with SCRAM, a private CA and ACLs, and the variables and rights that docs/deploy.md lists for one. */
class SecuredKafkaIT {
    private static final String LOGIN =
            "org.apache.kafka.common.security.scram.ScramLoginModule required username=\"amble\" password=\"secret\";";
    private static final String ADDRESS = "127.0.0.1:" + Machine.freePort();

    private static PrivateStack servers;
    private static Admin administrator;

    @BeforeAll
    static void start() throws ExecutionException, InterruptedException {
        servers = PrivateStack.up("--without", "frontier,fetcher,reveal");
        Map<String, String> secured = Map.of(
                "listeners", "SASL_SSL://" + ADDRESS,
                "listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL",
                "sasl.enabled.mechanisms", "SCRAM-SHA-512",
                "listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config",
                        "org.apache.kafka.common.security.scram.ScramLoginModule required;",
                "ssl.keystore.type", "PEM",
                "ssl.keystore.location", brokerKeyStore().toString(),
                "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                "super.users", "User:ANONYMOUS");
        administrator = Admin.create(Map.of(
                "bootstrap.servers", Broker.cluster(servers, 1, secured).get(0).address()));
        var scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
        administrator
                .alterUserScramCredentials(List.of(new UserScramCredentialUpsertion("amble", scram, "secret")))
                .all()
                .get();
        allow(ResourceType.TOPIC, AclOperation.CREATE, AclOperation.READ, AclOperation.WRITE);
    }

    @AfterAll
    static void stop() {
        if (administrator != null) administrator.close();
        if (servers != null) servers.close();
    }

    @Test
    void theDocumentedRightsAreEnoughAndTheDoctorNamesAMissingOne() throws ExecutionException, InterruptedException {
        try (var amble = new Containers(ADDRESS, servers.jdbcUrl(), service -> variables(Map.of()));
                Site site = Site.start().gallery(3)) {
            assertThat(amble.api()
                            .get("/api/doctor")
                            .json()
                            .at("/checks/0/remedy")
                            .asString())
                    .contains("to read the groups");

            allow(ResourceType.GROUP, AclOperation.READ);

            String run = amble.api()
                    .post("/api/runs", site.url("/"))
                    .as(RunSummary.class)
                    .run();
            assertThat(amble.awaitVerdict(run).saved()).isEqualTo(3);
            site.assertSpaced(1);
            await().atMost(Installation.PATIENCE)
                    .untilAsserted(() ->
                            assertThat(amble.api().get("/api/doctor").text()).contains("\"healthy\":true"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "SPRING_KAFKA_SSL_BUNDLE,                  '',             trusts the brokers' CA",
        "SPRING_KAFKA_SECURITY_PROTOCOL,           SASL_PLAINTEXT, the protocol has no TLS",
        "SPRING_KAFKA_PROPERTIES_SASL_MECHANISM,   SCRAM-SHA-256,  SASL_JAAS_CONFIG",
        "AMBLE_TOPIC_PREFIX,                       other.,         names start with other."
    })
    void aWrongSettingStopsTheStartAndNamesTheRemedy(String variable, String value, String remedy) {
        assertThatThrownBy(
                        () -> new Containers(ADDRESS, servers.jdbcUrl(), service -> variables(Map.of(variable, value))))
                .hasStackTraceContaining(remedy);
    }

    private static Map<String, String> variables(Map<String, String> changes) {
        Map<String, String> variables = new HashMap<>(Map.of(
                "SPRING_KAFKA_SECURITY_PROTOCOL", "SASL_SSL",
                "SPRING_KAFKA_PROPERTIES_SASL_MECHANISM", "SCRAM-SHA-512",
                "SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG", LOGIN,
                "SPRING_KAFKA_SSL_BUNDLE", "kafka",
                "SPRING_SSL_BUNDLE_PEM_KAFKA_TRUSTSTORE_CERTIFICATE",
                        Scratch.read(servers.folder().resolve("ca.crt"))));
        variables.putAll(changes);
        return variables;
    }

    private static void allow(ResourceType type, AclOperation... operations)
            throws ExecutionException, InterruptedException {
        var ambles = new ResourcePattern(type, "amble.", PatternType.PREFIXED);
        administrator
                .createAcls(Stream.of(operations)
                        .map(operation -> new AccessControlEntry("User:amble", "*", operation, AclPermissionType.ALLOW))
                        .map(entry -> new AclBinding(ambles, entry))
                        .toList())
                .all()
                .get();
    }

    private static Path brokerKeyStore() {
        certify("ca");
        certify("broker", "-CA", "ca.crt", "-CAkey", "ca.key", "-addext", "subjectAltName=IP:127.0.0.1");
        Path folder = servers.folder();
        return Scratch.write(
                folder.resolve("broker.pem"),
                Scratch.read(folder.resolve("broker.key")) + Scratch.read(folder.resolve("broker.crt")));
    }

    private static void certify(String name, String... more) {
        String request =
                "req -x509 -newkey rsa:2048 -noenc -subj /CN=%1$s -keyout %1$s.key -out %1$s.crt".formatted(name);
        List<String> command = Stream.of(new String[] {Machine.program("openssl")}, request.split(" "), more)
                .flatMap(Stream::of)
                .toList();
        Child.start(servers.folder(), Map.of(), command).finish().succeeded();
    }
}
