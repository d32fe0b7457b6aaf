package dev.amble.reveal.html;

import dev.amble.common.url.WebUrl;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** The page that a {@code meta} refresh moves on to (HTML, "shared declarative refresh steps"). */
public final class Refresh {
    private static final Pattern CONTENT =
            Pattern.compile("(?is)\\s*[\\d.]+[\\s;,]+(?:url\\s*=\\s*)?(?:'([^']*).*|\"([^\"]*).*|(.+))");

    private Refresh() {}

    public static Optional<WebUrl> of(Html page, Element meta) {
        Matcher content = CONTENT.matcher(meta.attr("content"));
        if (!meta.attr("http-equiv").equalsIgnoreCase("refresh") || !content.matches()) return Optional.empty();
        return page.resolve(content.replaceFirst("$1$2$3")).filter(target -> !target.equals(page.url()));
    }
}
