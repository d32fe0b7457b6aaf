package dev.amble.frontier.task;

import dev.amble.common.message.Document;
import dev.amble.common.message.Order;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.UrlKey;
import dev.amble.frontier.plan.Plan;
import org.springframework.stereotype.Component;

/** Turns a released task into its message: an order for a fetcher, or one for the browser. */
@Component
record TaskMessages(Readings readings) {
    Order.Task fetch(Ticket ticket, long epoch, Journey journey, Terms terms, Plan plan) {
        Document known = journey.known();
        // Validators belong to the URL that gave them, which may lie behind a redirect.
        boolean conditional = known != null
                && UrlKey.of(known.url()).equals(UrlKey.of(journey.request().url()));
        return new Order.Task(
                ticket,
                epoch,
                journey.request(),
                withActions(terms, plan),
                readings.reading(plan, journey),
                conditional ? known : null,
                journey.purpose().mayBeAbsent());
    }

    RenderOrder render(Ticket ticket, Journey journey, Purpose.Render render, Terms terms, Plan plan) {
        RenderOrder.Goal goal = journey.beforeSnapshot().isPresent()
                ? new RenderOrder.Snapshot(readings.reading(plan, journey))
                : readings.goal(plan, render);
        return new RenderOrder(ticket, withActions(terms, plan), render.page(), goal);
    }

    private static Terms withActions(Terms terms, Plan plan) {
        return terms.withActions(plan.actions().rules());
    }
}
