package dev.amble.reveal.html;

import dev.amble.common.Internal;
import dev.amble.reveal.limit.BodyLimits;
import dev.amble.reveal.limit.MeteredText;
import java.io.Reader;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;

/** Parses HTML or XML within the limits. Elements deeper than 512 become siblings, as in Chromium. */
@Internal
public final class MarkupParser {
    private static final int DEEPEST = 512;

    private MarkupParser() {}

    public static Document html(String markup, String url) {
        return parse(Parser.htmlParser(), markup, url);
    }

    /** For markup that is too short to pass the limit on tags. */
    static Document shortHtml(Reader markup, String url) {
        return Parser.htmlParser().setMaxDepth(DEEPEST).parseInput(new MeteredText(markup), url);
    }

    /** Entities that the document declares are never expanded or fetched. */
    public static Document xml(String markup) {
        return parse(Parser.xmlParser(), markup, "");
    }

    private static Document parse(Parser parser, String markup, String url) {
        if (markup.length() > BodyLimits.TAGS.limit()) BodyLimits.TAGS.check(startTags(markup));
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
