package dev.amble.reveal.page;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.reveal.html.Clicks;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.ScriptLinks;
import dev.amble.reveal.paging.NextPage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Finds the forms of a page, and its links that only a script can follow. */
@Internal
public final class UnfollowedControls {
    private static final Pattern ROUTE = Pattern.compile("#!?/[^/?]");

    private UnfollowedControls() {}

    public static List<LeftOut> forms(Html page) {
        List<LeftOut> found = new ArrayList<>();
        for (Element form : page.forms()) {
            // One row for a form that every page has, though its action names that page.
            page.resolve(form.attr("action").replaceFirst("[?#].*", ""))
                    .filter(action -> !form.attr("action").isBlank())
                    .ifPresent(action -> found.add(LeftOut.by(Rule.LINK_FORM, action, "forms are not sent")));
        }
        return found;
    }

    /** A fragment is no part of a request, so the views that a script keeps under {@code #/name} are one page. */
    public static Optional<LeftOut> routes(Html page) {
        Set<String> routes = new LinkedHashSet<>();
        for (Element link : page.anchors()) {
            String href = link.attr("href");
            if (href.startsWith("#") && ROUTE.matcher(href).lookingAt()) routes.add(href.replaceFirst("\\?.*", ""));
        }
        return routes.stream()
                .findFirst()
                .map(route -> LeftOut.by(
                        Rule.LINK_ROUTE,
                        page.url(),
                        "a script shows %d more views, such as %s, which were not opened"
                                .formatted(routes.size(), Html.caption(route))));
    }

    /** Whether the page has a pager or rows that only the browser can follow. */
    static boolean needBrowser(Html page) {
        return !page.scripts().isEmpty()
                && (page.anchors().stream()
                                .anyMatch(link -> ScriptLinks.callsWithNumber(link)
                                        && Clicks.on(page, link, Tier.CRAWL).isEmpty())
                        || (page.scripted()
                                && NextPage.hasBareControl(page)
                                && NextPage.request(page).isEmpty()));
    }
}
