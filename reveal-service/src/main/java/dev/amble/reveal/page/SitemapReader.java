package dev.amble.reveal.page;

import dev.amble.common.message.Finding;
import dev.amble.common.net.Gzip;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.limit.BodyLimits;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Reads a sitemap or an index of them (sitemaps.org): XML, RSS, Atom or a URL a line, gzipped or not. The bytes say
 * which, whatever the type. The job's scope, and not the sitemap's folder, decides which pages are wanted.
 */
public final class SitemapReader {

    private static final int LARGEST = 50 * 1024 * 1024;
    private static final int DEEPEST = 32;
    private static final Set<String> ROOTS = Set.of("urlset", "sitemapindex", "rss", "rdf", "feed");

    private final Set<WebUrl> pages = new LinkedHashSet<>();
    private final Set<WebUrl> sitemaps = new LinkedHashSet<>();
    private final List<LenientXmlScanner.Tag> open = new ArrayList<>();
    private final WebUrl url;
    private boolean recognised;

    private SitemapReader(WebUrl url) {
        this.url = url;
    }

    /** Closes {@code body}. Of a file that is cut short, the whole entries count. */
    public static Finding read(InputStream body, WebUrl url) throws IOException {
        var reader = new SitemapReader(url);
        // A server may gzip a .gz once more. The protocol demands UTF-8, which only a byte order mark overrules.
        try (body;
                Reader text = Text.reader(new Bounded(unzipped(unzipped(body))), "text/xml; charset=utf-8")) {
            var xml = new LenientXmlScanner(text);
            reader.lines(xml);
            if (!reader.recognised) reader.elements(xml);
        }
        return reader.finding();
    }

    private Finding finding() {
        if (!recognised) return new Finding.Unusable("not a sitemap");
        boolean cut = !open.isEmpty();
        if (cut && pages.isEmpty() && sitemaps.isEmpty()) return new Finding.Unusable("a sitemap that is cut short");
        return new Finding.Sitemap(pages.stream().filter(Extensions::mayBePage).toList(), List.copyOf(sitemaps), cut);
    }

    /** Stops at a tag that comes before any URL: the text so far was a server's warning, and XML follows. */
    private void lines(LenientXmlScanner text) throws IOException {
        while (text.hasMore() && (recognised || !text.atTag())) {
            WebUrl.parse(text.line(!recognised)).ifPresent(page -> add(pages, page));
            recognised = !pages.isEmpty();
        }
    }

    private void elements(LenientXmlScanner xml) throws IOException {
        for (LenientXmlScanner.Tag tag; (tag = xml.nextTag()) != null; ) {
            if (open.isEmpty() && !ROOTS.contains(tag.name())) continue;
            recognised = true;
            if (tag.closes()) {
                close(tag, xml.textBefore());
                continue;
            }
            if (tag.name().equals("link") && isIn("entry", tag, open.size()) && isAlternate(tag)) {
                resolve(tag.attribute("href")).ifPresent(page -> add(pages, page));
            }
            if (!tag.empty() && open.size() < DEEPEST) open.add(tag);
        }
    }

    /** An end tag also closes whatever was left open within its element. */
    private void close(LenientXmlScanner.Tag tag, String text) {
        int depth = open.size() - 1;
        while (depth >= 0 && !open.get(depth).sameName(tag)) depth--;
        if (depth < 0) return;
        if (tag.name().equals("loc")) {
            boolean ofSitemap =
                    isIn("sitemap", tag, depth) || open.get(0).name().equals("sitemapindex");
            if (ofSitemap || isIn("url", tag, depth) || isIn("urlset", tag, depth)) {
                resolve(text).ifPresent(found -> add(ofSitemap ? sitemaps : pages, found));
            }
        } else if (tag.name().equals("link") && isIn("item", tag, depth)) {
            resolve(text).ifPresent(page -> add(pages, page));
        }
        open.subList(depth, open.size()).clear();
    }

    /**
     * Compares prefixes, because namespaces are too often wrong. That still excludes extensions such as {@code
     * image:loc}.
     */
    private boolean isIn(String parent, LenientXmlScanner.Tag tag, int depth) {
        return depth > 0
                && open.get(depth - 1).name().equals(parent)
                && open.get(depth - 1).prefix().equals(tag.prefix());
    }

    /** RFC 4287, 4.2.7.2. */
    private static boolean isAlternate(LenientXmlScanner.Tag link) {
        return link.attribute("rel").isEmpty() || link.attribute("rel").equals("alternate");
    }

    private Optional<WebUrl> resolve(String location) {
        String written = location.strip();
        if (written.isEmpty()) return Optional.empty();
        boolean lacksScheme = written.startsWith(url.host().name() + "/");
        return url.resolve(lacksScheme ? "//" + written : written);
    }

    private void add(Set<WebUrl> urls, WebUrl found) {
        if (urls.add(found)) Budget.hold(found);
        BodyLimits.SITEMAP_URLS.check(pages.size() + sitemaps.size());
    }

    private static InputStream unzipped(InputStream bytes) throws IOException {
        var body = new BufferedInputStream(bytes);
        body.mark(2);
        boolean zipped = (body.read() | body.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        body.reset();
        return zipped ? new Gzip(body) : body;
    }

    /** Rejects an oversized sitemap, and treats a truncated gzip stream as the end. */
    private static final class Bounded extends ProxyInputStream {
        private long count;

        Bounded(InputStream plain) {
            super(plain);
        }

        @Override
        protected void afterRead(int read) {
            count += read;
            if (count > LARGEST) {
                throw new OverLimitException("a sitemap of more than the 50 MB that the protocol allows");
            }
            Budget.check();
        }

        @Override
        protected void handleIOException(IOException e) throws IOException {
            if (!(e instanceof EOFException)) throw e;
        }
    }
}
