package dev.amble.frontier.offline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.markup.PageReferences;
import dev.amble.common.text.Text;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * A stored page, parsed.
 *
 * @param base that its links are relative to
 * @param charset that it was written in, which its links' queries keep
 */
@Internal
public record SavedPage(Document document, WebUrl base, Charset charset) {
    private static final int DEEPEST = 512;

    /** Closes {@code bytes}. */
    public static SavedPage parse(InputStream bytes, WebUrl url, @Nullable String contentType) throws IOException {
        int parameters = contentType == null ? -1 : contentType.indexOf(';');
        Text text = Text.decode(
                bytes, "text/html" + (contentType == null || parameters < 0 ? "" : contentType.substring(parameters)));
        Document document = Parser.htmlParser().setMaxDepth(DEEPEST).parseInput(text.content(), url.toString());
        Element declared = document.selectFirst("base[href]");
        WebUrl base =
                declared == null ? url : url.resolve(declared.attr("href")).orElse(url);
        return new SavedPage(document, base, text.charset());
    }

    /** The whole address of a link in this page. Empty for one that leads to no website. */
    public String onTheWeb(String written) {
        if (written.length() > WebUrl.LONGEST) return "";
        int mark = written.indexOf('#');
        return base.resolve(written, charset)
                .map(url -> UrlKey.withoutCredentials(url)
                        + (mark < 0 ? "" : written.substring(mark).strip()))
                .orElse(written.regionMatches(true, 0, "mailto:", 0, 7) ? written : "");
    }

    /** In UTF-8, and without what would keep a browser from loading its assets from a disk. */
    public byte[] forOffline(String path, SitePaths paths) {
        document.select("base, meta[charset], meta[http-equiv~=(?i)content-(type|security-policy)]")
                .remove();
        document.select(
                        "link[rel~=(?i)^(preconnect|dns-prefetch|prefetch|manifest|modulepreload)$], link[rel=preload][as=font]")
                .remove();
        document.select("[integrity], [crossorigin]").removeAttr("integrity").removeAttr("crossorigin");
        var links = new OfflineLinks(paths, base, charset, path);
        PageReferences.rewrite(document, links, links);
        document.head().prependElement("meta").attr("charset", "utf-8");
        document.outputSettings().prettyPrint(false).charset(UTF_8);
        return document.outerHtml().getBytes(UTF_8);
    }
}
