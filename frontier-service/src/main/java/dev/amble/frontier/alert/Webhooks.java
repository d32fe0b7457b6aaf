package dev.amble.frontier.alert;

import static java.util.Objects.requireNonNull;

import dev.amble.common.net.AddressGuard;
import dev.amble.common.net.OutboundProxy;
import dev.amble.common.service.ServiceSettings;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.plan.Plans;
import dev.amble.frontier.pulse.RunChore;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Posts alerts to the jobs' webhooks, at least once, and tries again with back-off for about two hours. */
@Component
final class Webhooks extends RunChore {
    private static final int MOST_TRIES = 12;

    private final Db db;
    private final Plans plans;
    private final Alerts alerts;
    private final AddressGuard guard;
    private final OutboundProxy proxy;

    Webhooks(Db db, Plans plans, Alerts alerts, ServiceSettings settings, @Value("${amble.proxy:}") String proxy) {
        this.db = db;
        this.plans = plans;
        this.alerts = alerts;
        this.guard = new AddressGuard(settings.allowNet());
        this.proxy = new OutboundProxy(proxy);
    }

    private record Due(long id, String run, String payload, int tries) {}

    @Override
    protected void work() {
        for (Optional<Due> due = take(); due.isPresent(); due = take()) {
            deliver(due.get());
        }
    }

    /** Postpones the next try past the call's time-out, so that no transaction stays open during a slow call. */
    private Optional<Due> take() {
        return db.sql("""
                update webhook set tries = tries + 1, next_try_at = now() + interval '30 seconds'
                where id = (select id from webhook where next_try_at <= now() order by id limit 1 for update skip locked)
                returning id, run_id, payload, tries
                """)
                .query((row, n) -> new Due(row.getLong(1), row.getString(2), row.getString(3), row.getInt(4)))
                .optional();
    }

    private void deliver(Due due) {
        Plan plan = plans.of(due.run());
        WebUrl hook = requireNonNull(plan.job().alert().webhook());
        try {
            post(hook, Json.write(Json.read(due.payload(), WebhookMessage.class).withText()), plan.loopback());
        } catch (IOException e) {
            if (due.tries() < MOST_TRIES && !(e instanceof RefusedAddress)) {
                db.sql(
                                "update webhook set next_try_at = now() + interval '1 second' * 2 ^ tries where id = ?",
                                due.id())
                        .update();
                return;
            }
            alerts.note(due.run(), "the webhook at " + hook.host() + " was not told: " + e.getMessage());
        }
        db.sql("delete from webhook where id = ?", due.id()).update();
    }

    private void post(WebUrl hook, String json, boolean loopback) throws IOException {
        // Resolved and checked here, because OkHttp does not ask its Dns about an IP literal.
        List<InetAddress> addresses =
                List.of(InetAddress.getAllByName(hook.http().host()));
        if (!addresses.stream().allMatch(address -> guard.allows(address, loopback))) throw new RefusedAddress();
        OkHttpClient client = proxy.route(new OkHttpClient.Builder())
                .dns(name -> name.equals(hook.http().host()) ? addresses : List.of(InetAddress.getAllByName(name)))
                .followRedirects(false)
                .callTimeout(Duration.ofSeconds(10))
                .build();
        var request = new Request.Builder()
                .url(hook.http())
                .header("Connection", "close")
                .post(RequestBody.create(json, MediaType.get("application/json")))
                .build();
        try (Response response = client.newCall(proxy.signed(request)).execute()) {
            if (!response.isSuccessful()) throw new IOException("it answered " + response.code());
        }
    }

    private static final class RefusedAddress extends IOException {
        RefusedAddress() {
            super("its address is private; name it in AMBLE_ALLOW_NET to allow it");
        }
    }
}
