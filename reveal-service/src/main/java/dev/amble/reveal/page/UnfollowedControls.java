package dev.amble.reveal.page;

import dev.amble.common.Internal;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.ScriptLinks;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;

/** Finds the forms of a page, and its links that only a script can follow, so that they can be reported. */
@Internal
public final class UnfollowedControls {
    private UnfollowedControls() {}

    public static List<LeftOut> on(Html page) {
        List<LeftOut> found = new ArrayList<>();
        for (Element form : page.forms()) {
            // One row for a form that every page has, though its action names that page.
            page.resolve(form.attr("action").replaceFirst("[?#].*", ""))
                    .filter(action -> !form.attr("action").isBlank())
                    .ifPresent(action -> found.add(LeftOut.by(Rule.LINK_FORM, action, "forms are not sent")));
        }
        page.anchors().stream()
                .filter(link -> link.hasAttr("onclick") || link.attr("href").startsWith("javascript:"))
                .filter(link ->
                        ScriptLinks.callsWithNumber(link) && page.target(link).isEmpty())
                .findFirst()
                .ifPresent(link -> found.add(LeftOut.by(
                        Rule.LINK_SCRIPT,
                        page.url(),
                        "it has links whose script could not be read, such as \"" + Html.caption(link.text()) + "\"")));
        return found;
    }
}
