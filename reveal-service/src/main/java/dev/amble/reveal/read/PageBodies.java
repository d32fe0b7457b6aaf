package dev.amble.reveal.read;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.action.FormLinkReader;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.page.PageReader;
import dev.amble.reveal.page.SitemapReader;
import dev.amble.reveal.page.UnfollowedControls;
import java.io.IOException;
import org.jsoup.nodes.Element;

/** Reads the bodies of a {@code pages} job. */
record PageBodies(StoredBody body, FindingFilter filter) {
    /** A feed or sitemap yields the pages that it lists. Plain text and gzip are tried as sitemaps only for a seed. */
    Finding read(Reading.Page reading) throws IOException {
        if (body.isPage() && !isSitemap(body.html())) {
            UnfollowedControls.forms(body.html()).forEach(filter::report);
            UnfollowedControls.routes(body.html()).ifPresent(filter::report);
            Finding.Page page = PageReader.read(body.html(), reading.withGist(), filter);
            return page.with(
                    reading.withAssets() ? PageReader.assets(body.html(), filter) : null,
                    FormLinkReader.read(body.html(), filter));
        }
        boolean mayList =
                reading.withSitemaps() || body.isPage() || body.mediaType().endsWith("xml");
        return mayList
                        && SitemapReader.read(body.open(), body.url()) instanceof Finding.Sitemap map
                        && !(map.pages().isEmpty() && map.sitemaps().isEmpty())
                ? map
                : body.unusableAs("a page");
    }

    /** Detects a sitemap that was served as HTML. */
    private static boolean isSitemap(Html page) {
        Element root = page.document().body().firstElementChild();
        return root != null && (root.nameIs("urlset") || root.nameIs("sitemapindex"));
    }
}
