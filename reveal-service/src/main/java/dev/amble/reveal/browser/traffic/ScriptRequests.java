package dev.amble.reveal.browser.traffic;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.message.Sample;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.LinkHeader;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps a draft's render within the requests that the draft has left, and notes what the page's scripts fetch. */
@Internal
public final class ScriptRequests {
    /** Scripts may not use up the requests for the data that they would load. */
    private static final int KEPT_FOR_DATA = 2;

    /** For trying the first two pages of that data without the browser. */
    private static final int KEPT_FOR_LATER = 2;

    private final List<Sample> answers = new ArrayList<>();
    private final Set<String> origins = new HashSet<>();
    private final int allowed;
    private int spent;
    private boolean cut;

    ScriptRequests(Reading.Inspect reading, WebUrl page) {
        allowed = reading.requestsLeft() - KEPT_FOR_LATER;
        origins.add(page.origin());
    }

    /** Styles and frames cannot build the page's list. A new origin also costs its robots.txt. */
    synchronized boolean admits(PausedRequest request, RequestKind kind) {
        if (request.type().equals("Stylesheet") || kind == RequestKind.DOCUMENT) return false;
        int cost = origins.contains(request.url().origin()) ? 1 : 2;
        if (spent + cost > allowed - (kind == RequestKind.DATA ? 0 : KEPT_FOR_DATA)) {
            cut = true;
            return false;
        }
        origins.add(request.url().origin());
        spent += cost;
        return true;
    }

    synchronized void answered(Request asked, RequestKind kind, RequestRelay.Arrival arrival) {
        WebUrl last = arrival.request().url();
        if (!last.equals(asked.url())) spent++;
        if (kind != RequestKind.DATA || !(arrival.reply() instanceof Reply.Answered answer) || answer.status() != 200) {
            return;
        }
        BodyRef body = answer.body();
        if (body == null) return;
        WebUrl next = LinkHeader.next(
                        RequestRelay.header(answer, "Link").stream().toList(), last)
                .orElse(null);
        String type = RequestRelay.header(answer, "Content-Type").orElse(null);
        answers.add(new Sample(
                Sample.Source.SCRIPT, asked, new Document(last, body, type, null, null, null, null, null, next), null));
    }

    public synchronized List<Sample> answers() {
        return List.copyOf(answers);
    }

    public synchronized int spent() {
        return spent;
    }

    /** Whether a script or its data was refused for lack of requests. */
    public synchronized boolean cut() {
        return cut;
    }
}
