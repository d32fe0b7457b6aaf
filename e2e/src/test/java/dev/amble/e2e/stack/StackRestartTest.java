package dev.amble.e2e.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.amble.cli.stack.Endpoints;
import dev.amble.cli.stack.Wiring;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The stack's own two servers, which is all that a restart has to put right. */
class StackRestartTest {
    private static final String[] SERVERS_ONLY = {"--without", "frontier,fetcher,reveal"};

    @Test
    void afterAKillItComesBackAtTheSameAddressesWithItsData() {
        try (PrivateStack amble = PrivateStack.up(SERVERS_ONLY)) {
            Endpoints before = amble.endpoints();
            amble.sql().sql("create table kept as select 42 as answer").update();
            assertThat(amble.amble("status").succeeded().out())
                    .contains(before.dashboard().toString(), before.kafka());
            Child.Result rival = amble.amble("up");
            assertThat(rival.exit()).isOne();
            assertThat(rival.err()).contains("already running");

            amble.kill();
            assertThat(amble.amble("status").exit()).isOne();
            amble.restart(SERVERS_ONLY);

            assertThat(amble.endpoints()).isEqualTo(before);
            assertThat(answer(amble)).isEqualTo(42);

            long postgres = amble.postgresPid();
            ProcessHandle.of(postgres).orElseThrow().destroyForcibly();
            await().atMost(Installation.PATIENCE)
                    .ignoreExceptions()
                    .until(() -> amble.postgresPid() != postgres && answer(amble) == 42);

            amble.kill();
            assertThat(amble.amble("down").succeeded().out()).contains("has stopped");
            assertThatThrownBy(() -> DriverManager.getConnection(amble.jdbcUrl()))
                    .hasMessageContaining("refused");
        }
    }

    @Test
    void aTakenPortAndAReusedPidDoNotStopIt() throws IOException {
        try (PrivateStack amble = PrivateStack.up(SERVERS_ONLY)) {
            amble.amble("down").succeeded();
            int kafkaPort = Integer.parseInt(amble.endpoints().kafka().split(":")[1]);
            Child bystander = amble.adopt(Child.start(amble.folder(), Map.of(), List.of("sleep", "600")));
            Scratch.write(amble.home().root().resolve("postgres/data/postmaster.pid"), bystander.pid() + "\n");
            Scratch.write(amble.home().root().resolve("stack.properties"), "pid=" + bystander.pid());
            assertThat(amble.amble("down").out()).contains("is not running");

            try (var taken = new ServerSocket(kafkaPort, 1, InetAddress.getLoopbackAddress())) {
                amble.restart(SERVERS_ONLY);
                assertThat(amble.endpoints().kafka()).doesNotEndWith(":" + taken.getLocalPort());
            }
            assertThat(bystander.isAlive()).isTrue();

            assertThat(amble.sql().sql("show fsync").query(String.class).single())
                    .isEqualTo("on");
            String guess = new Wiring(amble.home()).jdbcUrl() + "?user=amble&password=wrong";
            assertThatThrownBy(() -> DriverManager.getConnection(guess)).hasMessageContaining("authentication failed");
            for (Path closed : List.of(
                    amble.folder(), amble.home().root(), amble.home().root().resolve("token"))) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(closed)))
                        .endsWith("------");
            }
        }
    }

    private static int answer(PrivateStack amble) {
        return amble.sql().sql("select answer from kept").query(Integer.class).single();
    }
}
