package dev.amble.reveal.html;

import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;

/** What a page's markup says of the Referer (W3C Referrer Policy, section 4). Pages use it to pass hotlink checks. */
public record ReferrerPolicy(String ofPage) {
    private static final Set<String> NONE_ABROAD = Set.of("no-referrer", "never", "same-origin");

    public static ReferrerPolicy of(Html page) {
        return new ReferrerPolicy(page.metas()
                .filter(meta -> meta.attr("name").equalsIgnoreCase("referrer"))
                .map(meta -> meta.attr("content"))
                .reduce("", (earlier, later) -> later));
    }

    /** Whether other origins get none with the requests of this element. */
    public boolean withholds(Element element) {
        String own = element.attr("referrerpolicy");
        return NONE_ABROAD.contains((own.isBlank() ? ofPage : own).strip().toLowerCase(Locale.ROOT));
    }
}
