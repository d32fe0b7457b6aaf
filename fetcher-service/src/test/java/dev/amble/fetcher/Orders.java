package dev.amble.fetcher;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.limit.Oversight;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;

/** Orders for tests. */
public final class Orders {
    public static final Pace EXACT = pace(1, Duration.ZERO, null, null);
    public static final Oversight NOBODY = new Oversight() {
        @Override
        public Rule rule(Host host) {
            return Rule.NONE;
        }

        @Override
        public boolean heardSince(long nanos) {
            return true;
        }

        @Override
        public boolean stopped(String run, Instant resumedAt) {
            return false;
        }
    };

    private Orders() {}

    public static Pace pace(double multiplier, Duration minInterval, Pace.Batch batch, Integer dailyCap) {
        return new Pace(multiplier, minInterval, 0, batch, dailyCap, List.of());
    }

    public static Terms terms(String run, WebUrl seed, Pace pace, Instant resumedAt) {
        return new Terms(run, 1, seed, pace, ZoneOffset.UTC, 0, true, resumedAt);
    }

    public static Order.Task task(Ticket ticket, long epoch, WebUrl url, Tier tier, Terms terms) {
        var request = Request.get(url, null, tier, Request.Wants.PAGE);
        return new Order.Task(ticket, epoch, request, terms, new Reading.Page(false, null), null, false);
    }
}
