package dev.amble.reveal.action;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.message.FormLinks;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Escapes;
import dev.amble.common.url.LinkKey;
import dev.amble.common.url.UrlKey;
import dev.amble.reveal.html.Clicks;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.ScriptLinks;
import dev.amble.reveal.paging.NextPage;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads the pager and rows of a page that have no address, but make a request when they are clicked. */
@Internal
public final class FormLinkReader {
    /** A form's hidden state can be 100 KB, and each row repeats it. */
    private static final int MOST_BYTES = 4_000_000;

    private FormLinkReader() {}

    /** Null, to keep messages short, for a page that has none. */
    public static @Nullable FormLinks read(Html page, FindingFilter filter) {
        List<Element> controls = page.anchors().stream()
                .filter(link ->
                        ScriptLinks.runsScript(link) && page.pageOrFile(link).isEmpty())
                .toList();
        if (controls.isEmpty()) return null;
        FormLinks.Link next = NextPage.of(page).isPresent()
                ? null
                : NextPage.request(page)
                        .filter(filter::keeps)
                        .map(request -> new FormLinks.Link(request, keyOfNext(page)))
                        .orElse(null);
        List<FormLinks.Link> rows = filter.signedIn() ? List.of() : rows(page, controls, filter);
        return next == null && rows.isEmpty() ? null : new FormLinks(next, rows);
    }

    /** Page numbers, arrows and buttons are no rows. With a user's session no row's form is sent. */
    private static List<FormLinks.Link> rows(Html page, List<Element> controls, FindingFilter filter) {
        List<FormLinks.Link> rows = new ArrayList<>();
        long bytes = 0;
        for (Element control : controls) {
            if (control.is("button, input")
                    || control.text().codePoints().filter(Character::isLetter).count() < 2) continue;
            Clicks.Click click = Clicks.on(page, control, Tier.DETAIL).orElse(null);
            if (click == null
                    || click.chosen().stream().anyMatch(Clicks::countsPages)
                    || !filter.keeps(click.request())) continue;
            String request = click.request().linkKey();
            bytes += request.length();
            if (bytes > MOST_BYTES) {
                filter.report(LeftOut.by(Rule.LINK_FORM, page.url(), "its rows' forms are too large to send them all"));
                break;
            }
            String chosen = click.chosen().isEmpty()
                    ? request
                    : LinkKey.without(request, name -> !click.chosen().contains(Escapes.decoded(name)));
            rows.add(new FormLinks.Link(click.request(), Digests.key(chosen, control.text())));
        }
        return rows;
    }

    /** A "next" button may send the same fields on every page, so it is known by the page's links. */
    private static UUID keyOfNext(Html page) {
        return Digests.key(
                UrlKey.text(page.url()),
                page.anchors().stream()
                        .map(link -> link.attr("href") + link.attr("onclick") + link.text())
                        .collect(Collectors.joining()));
    }
}
