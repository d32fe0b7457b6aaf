package dev.amble.frontier.pulse;

import dev.amble.common.service.Chore;
import dev.amble.frontier.db.Db;
import java.time.Duration;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Beats while any frontier owes work. Asking that is most of what an idle frontier does. */
@Component
final class Pulse extends Chore {
    private static final String WORK_IS_OWED = """
            select exists (select from run where ended_at is null and status <> 'paused')
                or exists (select from run where verdict_unsent)
                or (select min(seq) from item where unsent and not held) is not null""";

    private final Db db;
    private final ApplicationEventPublisher events;

    record Beat() {}

    Pulse(Db db, ApplicationEventPublisher events) {
        super(Duration.ofMillis(400));
        this.db = db;
        this.events = events;
    }

    @Override
    protected void work() {
        if (db.sql(WORK_IS_OWED).query(Boolean.class).single()) events.publishEvent(new Beat());
    }
}
