package dev.amble.reveal.html;

import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;

/** A page's referrer policy (W3C Referrer Policy, section 4). Pages set one to pass hotlink checks. */
public record ReferrerPolicy(String ofPage) {
    private static final Set<String> NONE_ABROAD = Set.of("no-referrer", "never", "same-origin");

    public static ReferrerPolicy of(Html page) {
        return new ReferrerPolicy(page.metas()
                .filter(meta -> meta.attr("name").equalsIgnoreCase("referrer"))
                .map(meta -> meta.attr("content"))
                .reduce("", (earlier, later) -> later));
    }

    /** Whether this element's cross-origin requests are sent without a Referer. */
    public boolean withholds(Element element) {
        String own = element.attr("referrerpolicy");
        return NONE_ABROAD.contains((own.isBlank() ? ofPage : own).strip().toLowerCase(Locale.ROOT));
    }
}
