package dev.amble.reveal.html;

import org.jsoup.nodes.Document;

/**
 * @deprecated Renamed to {@link MarkupParser}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class Trees {
    private Trees() {}

    public static Document html(String markup, String url) {
        return MarkupParser.html(markup, url);
    }

    public static Document xml(String markup) {
        return MarkupParser.xml(markup);
    }
}
