package dev.amble.reveal.html;

import dev.amble.reveal.limit.MeteredText;
import dev.amble.reveal.limit.Most;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;

/** Parses a site's markup within the limits. Elements that lie deeper than 512 become siblings, as in Chromium. */
public final class Trees {
    private static final int DEEPEST = 512;

    private Trees() {}

    public static Document html(String markup, String url) {
        return parse(Parser.htmlParser(), markup, url);
    }

    /** Entities that the document declares are never expanded or fetched. */
    public static Document xml(String markup) {
        return parse(Parser.xmlParser(), markup, "");
    }

    private static Document parse(Parser parser, String markup, String url) {
        if (markup.length() > Most.TAGS.limit()) Most.TAGS.check(startTags(markup));
        return parser.setMaxDepth(DEEPEST).parseInput(new MeteredText(markup), url);
    }

    private static int startTags(String markup) {
        int tags = 0;
        for (int at = markup.indexOf('<') + 1; at > 0 && at < markup.length(); at = markup.indexOf('<', at) + 1) {
            if (Character.isLetter(markup.charAt(at)) || markup.charAt(at) == '!') tags++;
        }
        return tags;
    }
}
