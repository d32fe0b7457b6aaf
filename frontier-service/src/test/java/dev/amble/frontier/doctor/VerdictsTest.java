package dev.amble.frontier.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.Diagnosis.Check;
import dev.amble.common.api.Diagnosis.Status;
import dev.amble.common.bus.BusInspector;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictsTest {
    @ParameterizedTest
    @CsvSource({
        "3, 0, 0, OK,",
        "1, 0, 0, WARNING, replication to 3",
        "3, 0, 5, WARNING, before another fails",
        "3, 2, 5, FAILED,  Start the brokers"
    })
    void onKafka(int copies, int leaderless, int behind, Status status, String remedy) {
        assertIs(
                KafkaCheck.judge(new BusInspector.Brokers(3, copies, 3, leaderless, behind), List.of()),
                status,
                remedy);
    }

    @ParameterizedTest
    @CsvSource({
        "false, 10,  1, OK,",
        "true,  10,  0, FAILED,  the primary",
        "false, 95,  0, WARNING, max_connections",
        "false, 10, -9, WARNING, NTP"
    })
    void onPostgres(boolean readOnly, int connections, int secondsAhead, Status status, String remedy) {
        Instant now = Instant.EPOCH;
        var server = new PostgresCheck.Server("17", readOnly, connections, 100, now.plusSeconds(secondsAhead));

        assertIs(PostgresCheck.judge(server, now, now), status, remedy);
    }

    @Test
    void aMissingBrowserIsAWarningAndABrokenOneAFailure() {
        assertIs(
                BrowserCheck.judge(Outcome.Failed.forGood(Reason.Cause.NO_BROWSER, "install it")),
                Status.WARNING,
                "install it");
        assertIs(BrowserCheck.judge(Outcome.Failed.forNow(Reason.Cause.BROWSER, "crashed")), Status.FAILED, "log");
    }

    private static void assertIs(Check check, Status status, String remedy) {
        assertThat(check.status()).isEqualTo(status);
        if (remedy == null) assertThat(check.remedy()).isNull();
        else assertThat(check.remedy()).contains(remedy);
    }
}
