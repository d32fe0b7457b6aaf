package dev.amble.frontier.history;

import dev.amble.common.api.RaisedAlert;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@Table(schema = "history", name = "alerts")
@SuppressWarnings("NullAway.Init")
class AlertRow {
    @Id
    long id;

    String run;

    @Nullable
    String job;

    @Nullable
    String seed;

    String kind;
    String message;

    @Nullable
    String url;

    Instant raisedAt;
    boolean resolved;
    String state;

    RaisedAlert alert() {
        return new RaisedAlert(id, run, job, seed, kind, message, url, raisedAt, resolved, state);
    }
}
