package dev.amble.reveal.page;

import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.SiteMapURL;
import crawlercommons.sitemaps.UnknownFormatException;
import dev.amble.common.message.Finding;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Reads a sitemap or an index of them (sitemaps.org). The bytes say which form it has, whatever its type. */
public final class SitemapReader {
    private SitemapReader() {}

    public static Finding read(InputStream body, WebUrl url) throws IOException {
        byte[] content;
        try (InputStream plain = unzipped(new BufferedInputStream(body))) {
            content = plain.readNBytes(SiteMapParser.MAX_BYTES_ALLOWED + 1);
        }
        if (content.length > SiteMapParser.MAX_BYTES_ALLOWED) {
            return new Finding.Unusable("a sitemap of more than the 50 MB that the protocol allows");
        }
        try {
            // Not strict: the job's scope, and not the sitemap's folder, decides which pages are wanted.
            AbstractSiteMap map = new SiteMapParser(false, true)
                    .parseSiteMap(typeOf(content), content, url.http().url());
            if (map instanceof SiteMapIndex index) {
                return new Finding.Sitemap(
                        List.of(),
                        urls(index.getSitemaps().stream().map(AbstractSiteMap::getUrl))
                                .toList());
            }
            Stream<URL> pages = ((SiteMap) map).getSiteMapUrls().stream().map(SiteMapURL::getUrl);
            return new Finding.Sitemap(urls(pages).filter(Extensions::mayBePage).toList(), List.of());
        } catch (UnknownFormatException e) {
            return new Finding.Unusable("not a sitemap");
        }
    }

    private static InputStream unzipped(BufferedInputStream body) throws IOException {
        body.mark(2);
        boolean zipped = (body.read() | body.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        body.reset();
        return zipped ? new GZIPInputStream(body) : body;
    }

    private static String typeOf(byte[] content) {
        for (byte first : content) {
            if (first > ' ') return first == '<' ? "text/xml" : "text/plain";
        }
        return "text/plain";
    }

    private static Stream<WebUrl> urls(Stream<URL> urls) {
        return urls.flatMap(url -> WebUrl.parse(url.toString()).stream()).distinct();
    }
}
