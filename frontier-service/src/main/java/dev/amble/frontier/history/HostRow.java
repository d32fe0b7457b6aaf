package dev.amble.frontier.history;

import dev.amble.common.api.HostStatus;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@Table(schema = "history", name = "hosts")
@SuppressWarnings("NullAway.Init")
class HostRow {
    @Id
    String host;

    String state;

    @Nullable
    String reason;

    double slow;
    double widening;
    long crawlDelayMs;

    @Nullable
    Instant closedUntil;

    @Nullable
    Instant lastRequestAt;

    HostStatus status() {
        return new HostStatus(host, state, reason, slow, widening, crawlDelayMs, closedUntil, lastRequestAt);
    }
}
