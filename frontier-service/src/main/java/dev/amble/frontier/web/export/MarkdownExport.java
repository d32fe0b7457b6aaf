package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.text.ByteSizes;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.markdown.PageTexts;
import dev.amble.frontier.offline.SitePaths;
import java.io.IOException;
import java.io.OutputStream;
import java.time.temporal.ChronoUnit;

/** The main text of each page as Markdown: in files, or in the lines of a JSON Lines export. */
final class MarkdownExport {
    private static final String TOO_LARGE =
            "This page is larger than " + ByteSizes.text(StoredPages.LARGEST) + ", so its text was not converted.\n";

    private final PageTexts texts = new PageTexts();
    private final StoredPages stored;
    private final ExportedItems items;

    /** Reads the first pages of each site, to learn what they repeat. */
    MarkdownExport(StoredPages stored, ExportedItems items) throws IOException {
        this.stored = stored;
        this.items = items;
        items.forEach(item -> {
            WebUrl url = WebUrl.stored(item.url());
            if (texts.wants(url)) stored.page(item).ifPresent(page -> texts.learn(url, page.document()));
        });
    }

    void writeFiles(SitePaths paths, OutputStream out) throws IOException {
        var zip = new ZipWriter(out);
        var names = new UniqueNames();
        items.forEach(item -> {
            if (!StoredPages.isPage(item)) return;
            WebUrl url = WebUrl.stored(item.url());
            paths.add(url, "md");
            String file = frontMatter(item) + textOf(item);
            zip.file(names.next(paths.of(url).orElseThrow()), item).write(file.getBytes(UTF_8));
        });
        zip.finish();
    }

    void writeLines(OutputStream out) throws IOException {
        items.forEach(item -> out.write(FolderZipExport.line(
                ExportFormat.lineOf(item).put("text", StoredPages.isPage(item) ? textOf(item) : null))));
    }

    /** A JSON string is a YAML string too. */
    private static String frontMatter(Item item) {
        return "---\nurl: " + Json.write(item.url()) + "\ntitle: " + Json.write(requireNonNullElse(item.title(), ""))
                + "\ntime: " + item.savedAt().truncatedTo(ChronoUnit.SECONDS) + "\n---\n\n";
    }

    private String textOf(Item item) throws IOException {
        return stored.page(item)
                .map(page -> texts.markdown(WebUrl.stored(item.url()), page.document(), page::onTheWeb))
                .orElse(TOO_LARGE);
    }
}
