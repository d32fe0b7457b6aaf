package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.markup.CssReferences;
import dev.amble.common.media.FileExtensions;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.offline.OfflineLinks;
import dev.amble.frontier.offline.SavedPage;
import dev.amble.frontier.offline.SitePaths;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/** A zip archive of pages and their assets, whose links work from a disk. It opens from {@code index.html}. */
record SiteExport(StoredPages stored, SitePaths paths, List<WebUrl> seeds) {
    private static final String INDEX = "index.html";
    private static final Pattern CHARSET_RULE = Pattern.compile("^@charset \"[^\"]*+\";");

    void write(ExportedItems items, OutputStream out) throws IOException {
        items.forEach(item -> paths.add(WebUrl.stored(item.url()), extensionOf(item)));
        var zip = new ZipWriter(out);
        var names = new UniqueNames();
        List<String> firstPage = new ArrayList<>();
        items.forEach(item -> {
            String path = names.next(paths.of(WebUrl.stored(item.url())).orElseThrow());
            if (firstPage.isEmpty() && StoredPages.isPage(item)) firstPage.add(path);
            add(item, path, zip);
        });
        if (names.next(INDEX).equals(INDEX)) {
            List<String> starts = seeds.stream()
                    .flatMap(seed -> paths.of(seed).stream())
                    .distinct()
                    .toList();
            zip.text(INDEX).write(index(starts.isEmpty() ? firstPage : starts));
        }
        zip.finish();
    }

    private void add(Item item, String path, ZipWriter zip) throws IOException {
        Optional<SavedPage> page = stored.page(item);
        Optional<Text> sheet = stored.styleSheet(item);
        if (page.isPresent()) {
            zip.file(path, item).write(page.get().forOffline(path, paths));
        } else if (sheet.isPresent()) {
            var links = new OfflineLinks(paths, WebUrl.stored(item.url()), UTF_8, path);
            // Without the rule it takes the encoding of the page, which is now UTF-8 too.
            String css = CHARSET_RULE.matcher(sheet.get().content()).replaceFirst("");
            zip.file(path, item).write(CssReferences.rewrite(css, links).getBytes(UTF_8));
        } else {
            zip.copy(path, item, stored.store());
        }
    }

    private static String extensionOf(Item item) {
        if (StoredPages.isPage(item)) return "html";
        if (requireNonNullElse(item.mediaType(), "").startsWith("text/css")) return "css";
        String extension = FileExtensions.of(requireNonNullElse(item.file(), ""));
        return extension.isEmpty() ? "bin" : extension;
    }

    private static byte[] index(List<String> starts) {
        org.jsoup.nodes.Document page =
                Jsoup.parse("<!doctype html><meta charset=utf-8><title>Offline copy</title><ul>");
        for (String start : starts) {
            String link = SitePaths.relative(INDEX, start);
            page.expectFirst("ul")
                    .appendElement("li")
                    .appendElement("a")
                    .attr("href", link)
                    .text(start);
            if (starts.size() == 1) {
                page.head().appendElement("meta").attr("http-equiv", "refresh").attr("content", "0; url=" + link);
            }
        }
        return page.outerHtml().getBytes(UTF_8);
    }
}
