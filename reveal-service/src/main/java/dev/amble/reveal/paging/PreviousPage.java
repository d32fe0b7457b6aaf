package dev.amble.reveal.paging;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the link back through a series, such as a comic. A link that names a post's title is not one. */
@Internal
public final class PreviousPage {
    private static final Pattern PREVIOUS = Pattern.compile(
            "(?U)\\W*(prev(ious)?( (page|comic|strip|photo|image))?|이전|前へ|上一[页頁]|zurück|précédente?|anterior|precedente|vorige|назад)\\W*");

    private PreviousPage() {}

    public static Optional<WebUrl> of(Html page) {
        return page.anchors().stream()
                .filter(link -> PREVIOUS.matcher(Words.label(link)).matches()
                        || (link.attr("rel").equalsIgnoreCase("prev")
                                && Words.in(link.text()).isEmpty()))
                .filter(link -> !PageNumbers.inCalendar(link))
                .flatMap(link -> page.target(link).stream())
                .filter(url -> Links.sameSite(url, page.url()) && Extensions.mayBePage(url))
                .findFirst();
    }
}
