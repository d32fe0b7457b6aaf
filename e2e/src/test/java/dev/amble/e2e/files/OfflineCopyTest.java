package dev.amble.e2e.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;

/** A job's export is the site as it now is. */
class OfflineCopyTest {
    private final Installation amble = Installation.shared();

    @Test
    void anEditedPageReplacesItsOldCopyAndARemovedOneGoes() throws IOException {
        try (Site site = Site.start()) {
            String head = "<link rel=stylesheet href=/main.css>";
            site.page(
                            "/docs/",
                            head + "<title>Home</title><a href=a>Tides</a> <a href=b>Winds</a> <a href=old>Moved</a>")
                    .page("/docs/a", head + "<title>Tides</title><main><h1>Tides</h1><p>High water is at six.</main>")
                    .page("/docs/b", head + "<title>Winds</title><p>From the west.")
                    .route("/docs/old", Tier.CRAWL, visit -> Response.redirect("/docs/c"))
                    .page("/docs/c", "<title>Charts</title><p>On paper.")
                    .file("/main.css", Response.of("text/css", "body { background: url(img/sea.jpg) }"))
                    .picture("/img/sea.jpg", 1, 40, 30);
            String job = "{name: manual, kind: pages, assets: true, seeds: ['%s'], multiplier: 0.5}"
                    .formatted(site.url("/docs/"));
            Path copy = amble.folder().resolve("site");
            run(job);
            amble.amble("export", "--job", "manual", "--format", "site", "--out", copy);
            assertThat(copy.resolve("docs/b.html")).exists();

            site.page("/docs/", head + "<title>Home</title><a href=a>Tides</a> <a href=old>Moved</a>")
                    .page("/docs/a", head + "<title>Tides</title><main><h1>Tides</h1><p>High water is at seven.</main>")
                    .route("/docs/b", Tier.CRAWL, visit -> Response.status(404));
            RunSummary second = run(job);
            Path files = amble.folder().resolve("files");
            amble.amble("export", "--job", "manual", "--format", "site", "--out", copy);
            amble.amble("export", "--job", "manual", "--out", files);

            assertThat(second.status()).isEqualTo(RunSummary.Status.COMPLETE);
            assertThat(copy.resolve("index.html")).content().contains("url=docs/index.html");
            assertThat(copy.resolve("docs/index.html"))
                    .content()
                    .contains("\"../main.css\"", "\"a.html\"", "\"c.html\"");
            assertThat(copy.resolve("main.css")).content().contains("url(img/sea.jpg)");
            assertThat(copy.resolve("img/sea.jpg")).exists();
            assertThat(copy.resolve("docs/b.html")).doesNotExist();
            assertThat(Scratch.filesIn(files))
                    .filteredOn(file -> file.toString().endsWith(".html"))
                    .map(file -> file.getFileName().toString())
                    .containsExactlyInAnyOrder("Home.html", "Tides.html", "Charts.html");
            assertThat(unzipped("markdown").get("docs/a.md"))
                    .startsWith("---\nurl: \"" + site.url("/docs/a") + "\"\ntitle: \"Tides\"\ntime: ")
                    .endsWith("---\n\n# Tides\n\nHigh water is at seven.\n");
            assertThat(unzipped("zip")).containsKeys("Tides.html", "assets/sea.jpg", "manifest.jsonl");
            assertThat(amble.api().get("/api/jobs/manual/export?text=true").text())
                    .contains("\"text\":\"# Tides");
            assertThat(amble.sql()
                            .sql("select url from history.removed_pages where job = 'manual'")
                            .query(String.class)
                            .list())
                    .containsExactly(site.url("/docs/b"));
        }
    }

    private RunSummary run(String job) {
        return amble.awaitVerdict(
                amble.api().post("/api/runs", job).as(RunSummary.class).run());
    }

    private Map<String, String> unzipped(String format) throws IOException {
        Map<String, String> files = new HashMap<>();
        byte[] archive =
                amble.api().get("/api/jobs/manual/export?format=" + format).bytes();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }
}
