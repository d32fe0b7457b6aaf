package dev.amble.frontier.pulse;

import dev.amble.common.service.Chore;
import dev.amble.frontier.db.Db;
import java.time.Clock;
import java.time.Duration;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/**
 * Polls whether any run, schedule or webhook needs work, and if so wakes every {@link RunChore}. An idle frontier does
 * little else.
 */
@Component
public final class Pulse extends Chore {
    private static final Duration BEAT = Duration.ofMillis(400);

    private static final String WORK_IS_OWED = """
            select exists (select from run where ended_at is null and status <> 'paused')
                or exists (select from run where verdict_unsent)
                or (select min(seq) from item where unsent and not held) is not null
                or exists (select from webhook where next_try_at <= now())
                or exists (select from job where next_run_at <= ?)""";

    private final Db db;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private boolean beating;

    record Beat() {}

    Pulse(Db db, ApplicationEventPublisher events, Clock clock) {
        super(Duration.ofSeconds(1));
        this.db = db;
        this.events = events;
        this.clock = clock;
    }

    @Override
    protected void work() {
        beating = db.sql(WORK_IS_OWED, clock.instant()).query(Boolean.class).single();
        if (beating) events.publishEvent(new Beat());
    }

    @Override
    protected Duration rest() {
        return beating ? BEAT : super.rest();
    }
}
