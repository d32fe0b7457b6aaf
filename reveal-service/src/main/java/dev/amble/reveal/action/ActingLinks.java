package dev.amble.reveal.action;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.action.ActionGuard;
import dev.amble.common.action.LinkMarkup;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.url.WebUrl;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/**
 * Decides which links perform an action (delete, vote, sign out) for one body or render, and records those skipped.
 * Thread-safe.
 */
@Internal
public final class ActingLinks {
    /** Unlike POST, these methods are never used just to read data. */
    private static final Set<String> CHANGING_METHODS = Set.of("DELETE", "PUT", "PATCH");

    private final Map<WebUrl, LeftOut> leftOut = new LinkedHashMap<>();
    private final ActionGuard guard;
    private final WebUrl seed;

    public ActingLinks(ActionGuard guard, WebUrl seed) {
        this.guard = guard;
        this.seed = seed;
    }

    public static ActingLinks of(Terms terms) {
        return new ActingLinks(new ActionGuard(terms.actionRules()), terms.seed());
    }

    /**
     * A link or a button in the browser.
     *
     * @param url its target, or else the page's own URL
     * @param html its markup, without nested controls
     */
    public record Control(String url, String html) {}

    public boolean mayPress(List<Control> controls) {
        return controls.stream().allMatch(this::mayPress);
    }

    /** Whether the browser may send this request or follow this redirect. */
    public boolean maySend(Request request) {
        WebUrl url = request.url();
        if (CHANGING_METHODS.contains(request.method())) {
            return passes(guard.link(url, new LinkMarkup(List.of(), List.of(), request.method(), false)));
        }
        Request.Payload payload = request.payload();
        if (payload != null) return passes(guard.post(url, new String(payload.bytes(), UTF_8)));
        return passes(url, request.wants() == Request.Wants.PAGE ? guard.redirect(url) : guard.resource(url));
    }

    /** Adds the skipped links to a successful outcome. */
    public synchronized Outcome addTo(Outcome outcome) {
        return outcome instanceof Outcome.Read read && !leftOut.isEmpty()
                ? new Outcome.Read(read.document(), read.finding(), read.sitemaps(), List.copyOf(leftOut.values()))
                : outcome;
    }

    void record(LeftOut other) {
        passes(Optional.of(other));
    }

    ActionGuard guard() {
        return guard;
    }

    /** Whether the URL may be requested after this verdict. The seed always may. */
    boolean passes(WebUrl url, Optional<LeftOut> verdict) {
        return verdict.isEmpty() || url.equals(seed) || passes(verdict);
    }

    private synchronized boolean passes(Optional<LeftOut> verdict) {
        if (leftOut.size() < Finding.MOST_LINKS) verdict.ifPresent(link -> leftOut.putIfAbsent(link.url(), link));
        return verdict.isEmpty();
    }

    private boolean mayPress(Control control) {
        WebUrl url = WebUrl.parse(control.url()).orElse(seed);
        Element element = Jsoup.parseBodyFragment(control.html()).body().firstElementChild();
        if (element == null) return true;
        LinkMarkup markup = MarkupReader.read(element);
        return passes(guard.button(url, markup))
                && (!element.hasAttr("href") || passes(guard.pictureLink(url, markup)));
    }
}
