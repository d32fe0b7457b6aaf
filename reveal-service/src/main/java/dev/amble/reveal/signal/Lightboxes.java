package dev.amble.reveal.signal;

import dev.amble.reveal.figure.Box;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Words;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** Recognises the markup of lightbox and zoom libraries. */
public final class Lightboxes {
    private static final Pattern MARK =
            Pattern.compile("(?i)(light|fancy|color|thick|shadow|veno|swipe|slim|baguette|foo)-?box"
                    + "|lightgallery|lightcase|photoswipe|pswp|prettyphoto|magnific|mfp-|highslide|featherlight|galleria|spotlight"
                    + "|viewerjs|zoom|enlarge|popup");
    private static final Set<String> MARKED_IN = Words.setOf("class id rel");

    private Lightboxes() {}

    public static boolean mark(Element element) {
        for (Attribute attribute : element.attributes()) {
            String name = attribute.getKey();
            if (MARK.matcher(MARKED_IN.contains(name) ? attribute.getValue() : name)
                    .find()) {
                return true;
            }
        }
        return false;
    }

    public static boolean loadedBy(Html page) {
        return page.document().select("script[src], link[href]").stream()
                .anyMatch(asset ->
                        MARK.matcher(asset.attr("src") + asset.attr("href")).find());
    }

    /** The full picture's width, which some libraries require in an attribute; or 0. */
    static int width(Element element) {
        int width = Box.pixels(element.attr("data-pswp-width"));
        return width > 0
                ? width
                : Box.inText(element.attr("data-lg-size") + " " + element.attr("data-size"))
                        .width();
    }
}
