package dev.amble.frontier.policy;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.task.Errand;
import java.util.List;
import java.util.stream.Stream;

/** Builds the events that a site at {@code example.com} gives. */
public final class Answers {
    private static final String ORIGIN = "https://example.com";

    private Answers() {}

    public static WebUrl url(String path) {
        return WebUrl.stored(path.startsWith("/") ? ORIGIN + path : path);
    }

    public static List<WebUrl> urls(String... paths) {
        return Stream.of(paths).map(Answers::url).toList();
    }

    public static String path(WebUrl url) {
        return url.toString().replace(ORIGIN, "");
    }

    /** @param content equal for bodies that are the same */
    public static Document document(WebUrl url, String content, String robotsTag) {
        String hash = Digests.key(content).toString().replace("-", "").repeat(2);
        return new Document(url, new BodyRef(hash, content.length()), "text/html", null, null, robotsTag, null);
    }

    public static List<Event> read(Errand errand, Finding finding) {
        return read(errand, document(errand.url(), errand.url().toString(), null), finding);
    }

    public static List<Event> read(Errand errand, Document document, Finding finding) {
        return List.of(new Event.Read(errand, new Outcome.Read(document, finding, List.of()), null));
    }

    public static List<Event> status(Errand errand, int status) {
        var why = new Reason(Reason.Cause.STATUS, "HTTP " + status);
        return List.of(new Event.Failed(errand, new Outcome.Failed(why, status >= 500, status, null)));
    }

    public static List<String> words(String text) {
        return text == null ? List.of() : List.of(text.split(" +"));
    }
}
