package dev.amble.reveal.gallery;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import java.net.URL;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.DataNode;

/** Finds a page's own style sheets, and applies one to the page so that its background pictures are seen. */
@Internal
public final class StyleSheets {
    private static final int MOST_SHEETS = 6;

    /** Libraries have no pictures of the site's. */
    private static final Pattern LIBRARY = Pattern.compile(
            "(?i)bootstrap|awesome|fonts?\\b|icons?\\b|normalize|reset|jquery|pygments|highlight|print|/(wp-includes|plugins|vendors?|libs?|node_modules)/");

    private static final Pattern URL = Pattern.compile("(?i)url\\(\\s*+[\"']?+([^\"')]{1,2000}+)[\"']?+\\s*+\\)");

    private StyleSheets() {}

    static List<WebUrl> linkedBy(Html page) {
        return page.document().select("link[rel~=(?i)^stylesheet$][href]:not([media=print])").stream()
                .flatMap(link -> page.resolve(link.attr("href")).stream())
                .filter(sheet -> Links.sameSite(sheet, page.url())
                        && !LIBRARY.matcher(sheet.path()).find())
                .distinct()
                .limit(MOST_SHEETS)
                .toList();
    }

    /** A sheet's addresses are relative to the sheet (CSS Values, section 4.5), so they are made absolute first. */
    public static void apply(String css, WebUrl sheet, Html page) {
        String absolute = URL.matcher(css)
                .replaceAll(found ->
                        Matcher.quoteReplacement(sheet.resolve(found.group(1).strip())
                                .map(url -> "url(\"" + url + "\")")
                                .orElse("none")));
        page.document().head().appendElement("style").appendChild(new DataNode(absolute));
    }
}
