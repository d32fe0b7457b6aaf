package dev.amble.frontier.task;

import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Document;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.UrlKey;
import dev.amble.frontier.plan.Plan;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Says a task in the words of the messages that the fetcher and reveal understand. */
final class Orders {
    private Orders() {}

    static Order.Task fetch(Ticket ticket, long epoch, Journey journey, Terms terms, Plan plan) {
        Document known = journey.known();
        // Validators belong to the URL that gave them, which may lie behind a redirect.
        boolean conditional = known != null
                && UrlKey.of(known.url()).equals(UrlKey.of(journey.request().url()));
        boolean guess = journey.purpose() instanceof Purpose.Sitemap
                || (journey.purpose() instanceof Purpose.Original original && original.guess());
        return new Order.Task(
                ticket,
                epoch,
                journey.request(),
                withActions(terms, plan),
                reading(journey, plan),
                conditional ? known : null,
                guess);
    }

    static RenderOrder render(Ticket ticket, Journey journey, Purpose.Render render, Terms terms, Plan plan) {
        RenderOrder.Goal goal;
        if (render instanceof Purpose.Scroll scroll) {
            goal = new RenderOrder.Scroll(images(plan), scroll.target());
        } else if (render instanceof Purpose.Click click) {
            goal = new RenderOrder.Click(images(plan), click.shown());
        } else {
            goal = new RenderOrder.Snapshot(reading(journey, plan));
        }
        return new RenderOrder(ticket, withActions(terms, plan), render.page(), goal);
    }

    private static Terms withActions(Terms terms, Plan plan) {
        return terms.withActions(plan.actions().rules());
    }

    private static Reading reading(Journey journey, Plan plan) {
        Errand errand = journey.plain();
        Purpose purpose = errand.purpose();
        String signedOut = plan.signedOutSelector();
        if (purpose instanceof Purpose.Page page) {
            boolean judged = page.trail() != null && page.trail().judged();
            return new Reading.Page(page.depth() == 0, signedOut, judged, journey.hops() == 0 ? null : errand.url());
        }
        if (purpose instanceof Purpose.Sitemap) return new Reading.Sitemap();
        if (purpose instanceof Purpose.Gallery) {
            return gallery(plan, images(plan).select());
        }
        if (purpose instanceof Purpose.Original original) {
            // --select names a part of the page that the cover is on, which its album need not have.
            return new Reading.Original(
                    original.shown(), original.mayBeAlbum() ? gallery(plan, null) : null, signedOut);
        }
        var context = new Reading.Context(plan.job().zone(), signedOut, plan.checking());
        if (purpose instanceof Purpose.Listing listing) {
            return new Reading.Listing(
                    list(plan, listing.list()), errand.request(), fieldsOf(listing.parent()), context);
        }
        var fields = (Purpose.Fields) purpose;
        return new Reading.Fields(list(plan, fields.list()), fields.entry(), fieldsOf(fields.parent()), context);
    }

    private static Reading.Gallery gallery(Plan plan, @Nullable String select) {
        return new Reading.Gallery(select, images(plan).minPx(), plan.signedOutSelector());
    }

    private static Recipe.Images images(Plan plan) {
        return (Recipe.Images) plan.job().recipe();
    }

    private static ListSpec list(Plan plan, String name) {
        return ((Recipe.Records) plan.job().recipe()).list().find(name).orElseThrow();
    }

    private static ObjectNode fieldsOf(Purpose.@Nullable Parent parent) {
        return parent == null ? JsonNodeFactory.instance.objectNode() : parent.fields();
    }
}
