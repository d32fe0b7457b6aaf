package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.util.FileSystemUtils;

class StorageOutageTest {
    private static PrivateStack stack;

    @BeforeAll
    static void up() {
        stack = PrivateStack.up();
    }

    @AfterAll
    static void down() {
        stack.close();
    }

    @Test
    void aRunRidesOutAMinuteWithoutPostgres() throws IOException, InterruptedException {
        Path settings = stack.home().root().resolve("postgres/data/postgresql.auto.conf");
        String sound = Files.readString(settings);
        try (Crawl crawl = Crawl.start(stack)) {
            crawl.awaitRequests(20);
            Files.writeString(settings, "so that it cannot start again");
            ProcessHandle.of(stack.postgresPid()).orElseThrow().destroyForcibly();
            Thread.sleep(Duration.ofSeconds(30).toMillis());
            int whenLeasesHadLapsed = crawl.requests();
            Thread.sleep(Duration.ofSeconds(30).toMillis());
            assertThat(crawl.requests()).as("requests without a lease").isEqualTo(whenLeasesHadLapsed);

            Files.writeString(settings, sound);
            await().atMost(Installation.PATIENCE)
                    .ignoreExceptions()
                    .until(() ->
                            stack.sql().sql("select true").query(Boolean.class).single());

            crawl.assertEachPageStoredOnceAndPolitely();
        }
    }

    @Test
    void aStoreThatTakesNothingIsWaitedForAndCostsNoPage() throws IOException {
        Path partial = stack.bodies().resolve("partial");
        Files.createDirectories(stack.bodies());
        FileSystemUtils.deleteRecursively(partial);
        Files.createFile(partial); // unlike a permission, this also stops root
        try (Crawl crawl = Crawl.start(stack)) {
            await().atMost(Installation.PATIENCE)
                    .untilAsserted(() -> assertThat(stack.api()
                                    .get("/api/runs/" + crawl.run() + "/progress")
                                    .text())
                            .contains("store"));

            Files.delete(partial);

            crawl.assertEachPageStoredOnceAndPolitely();
        }
    }
}
