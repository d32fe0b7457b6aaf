package dev.amble.frontier.history;

import dev.amble.common.api.SkippedUrl;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;

@Entity
@Immutable
@Table(schema = "history", name = "skipped")
@SuppressWarnings("NullAway.Init")
class SkippedRow {
    @Id
    long id;

    String run;
    String url;
    String cause;
    String reason;
    Instant skippedAt;

    SkippedUrl skipped() {
        return new SkippedUrl(url, cause, reason, skippedAt);
    }
}
