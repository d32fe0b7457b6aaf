package dev.amble.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Digests;
import java.io.IOException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.io.ClassPathResource;

/** Flyway refuses to open a database whose migrations have changed since they were applied, even in a comment. */
class ReleasedMigrationsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            V1__frontier.sql, ce79d1b2e4ce919ebd5369ed79824b0c711c623acb05771da6f8f1a2483568ac
            V2__fetcher.sql, 4751bffaad19e5d77e34763adeb29492e75c8647eb7cce631cc84a64a73f7e4d
            V3__history.sql, b88cdc4a47e8d45ee90db4f26538dd30e4374d4aa5672be40ec28a43f64af10b
            V4__retention.sql, 1357b997ffdfcd531144ad3a01f1dd767ff28478ef702ee8399c5b4562dcb4df
            V5__backlog.sql, c5c31ac2ccab97a31c184bbb3732cce8b566a08c41892d8ba7c82aa34386a12c
            """)
    void aReleasedMigrationNeverChanges(String name, String sha256) throws IOException {
        String sql = new ClassPathResource("db/migration/" + name)
                .getContentAsString(UTF_8)
                .replace("\r\n", "\n");

        assertThat(HexFormat.of().formatHex(Digests.sha256().digest(sql.getBytes(UTF_8))))
                .as("%s is released; put the change in a new migration", name)
                .isEqualTo(sha256);
    }
}
