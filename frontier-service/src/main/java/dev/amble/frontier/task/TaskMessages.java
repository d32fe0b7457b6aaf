package dev.amble.frontier.task;

import dev.amble.common.message.Attempt;
import dev.amble.common.message.Document;
import dev.amble.common.message.Fetched;
import dev.amble.common.message.Order;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.store.Locator;
import dev.amble.common.url.UrlKey;
import dev.amble.frontier.capture.CaptureTable;
import dev.amble.frontier.capture.PackedBodyTable;
import dev.amble.frontier.plan.Plan;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Turns a released task into its message: an order for a fetcher, or one for the browser. */
@Component
record TaskMessages(Readings readings, CaptureTable captures, PackedBodyTable packed) {
    /** No lease has it, so a fetcher that does not know replays makes no request for one. */
    private static final long NO_EPOCH = 0;

    Order.Task fetch(Ticket ticket, long epoch, Journey journey, Terms terms, Plan plan) {
        Document known = journey.known();
        // Validators belong to the URL that gave them, which may lie behind a redirect.
        boolean conditional = known != null
                && UrlKey.of(known.url()).equals(UrlKey.of(journey.request().url()));
        return new Order.Task(
                ticket,
                plan.replays().isPresent() ? NO_EPOCH : epoch,
                journey.request(),
                completed(terms, plan),
                readings.reading(plan, journey),
                conditional ? known : null,
                journey.purpose().mayBeAbsent());
    }

    RenderOrder render(Ticket ticket, Journey journey, Purpose.Render render, Terms terms, Plan plan) {
        RenderOrder.Goal goal = journey.beforeSnapshot().isPresent()
                ? new RenderOrder.Snapshot(readings.reading(plan, journey))
                : readings.goal(plan, render);
        Locator place =
                packed.placesOf(render.page().body()).stream().findFirst().orElse(null);
        return new RenderOrder(ticket, completed(terms, plan), render.page(), goal, place);
    }

    /** A replay reads the stored rendering where there is one, since scripts may ask for other URLs each time. */
    Optional<Fetched> replayedRendering(Ticket ticket, Journey journey, Terms terms, Plan plan) {
        return plan.replays()
                .filter(source -> journey.beforeSnapshot().isPresent())
                .flatMap(source -> captures.rendering(source, journey.request()))
                .map(stored -> new Fetched(
                        fetch(ticket, NO_EPOCH, journey, terms, plan),
                        stored.page(),
                        List.of(),
                        Attempt.unsent(UUID.randomUUID(), journey.request(), stored.capturedAt(), 200),
                        terms.cookieVersion()));
    }

    private static Terms completed(Terms terms, Plan plan) {
        return terms.withActions(plan.actions().rules())
                .replaying(plan.replays().orElse(null));
    }
}
