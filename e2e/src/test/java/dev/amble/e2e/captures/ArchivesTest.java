package dev.amble.e2e.captures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcRevisit;
import org.netpreserve.jwarc.tools.ValidateTool;
import tools.jackson.databind.JsonNode;

/** A run's captures come out as archives that stand alone, and hold no secret. */
class ArchivesTest {
    private static final String HOME = "<title>Home</title><a href=/moved>a</a><a href=/copy>b</a><a href=/gone>c</a>";
    private static final String PAGE = "<title>한글</title><p>The same text at two addresses.";

    private static Installation amble;
    private static String origin;
    private static String first;
    private static String second;

    @BeforeAll
    static void crawlTwice() throws IOException {
        amble = Installation.shared();
        var compressed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(compressed)) {
            gzip.write(HOME.getBytes(UTF_8));
        }
        try (Site site = Site.start()) {
            origin = site.url("");
            site.route(
                            "/",
                            Tier.CRAWL,
                            visit -> !visit.header("If-None-Match").isEmpty()
                                    ? Response.status(304)
                                    : Response.of("text/html", compressed.toByteArray())
                                            .with("Content-Encoding", "gzip")
                                            .with("ETag", "\"1\"")
                                            .with("Set-Cookie", "session=secret-cookie"))
                    .route("/moved", Tier.CRAWL, visit -> Response.redirect("/page?PHPSESSID=secret-id"))
                    .route("/gone", Tier.CRAWL, visit -> new Response(410, List.of(), "It is gone.".getBytes(UTF_8)))
                    .page("/page", PAGE)
                    .page("/copy", PAGE);
            String job =
                    "{name: archived, kind: pages, seeds: ['%s'], depth: 1, multiplier: 0.5, headers: {X-Key: secret-header}}"
                            .formatted(site.url("/"));
            first = run(job);
            second = run(job);
        }
    }

    @Test
    void aFullWarcIsValidAndHoldsEveryExchange() throws IOException {
        Path file = export(second, "warc-full&gzip=true", ".warc.gz");

        var command = Child.java("-cp", System.getProperty("java.class.path"), ValidateTool.class.getName(), file);
        assertThat(amble.adopt(Child.start(amble.folder(), Map.of(), command))
                        .finish()
                        .succeeded()
                        .err())
                .doesNotContain("ERROR");
        List<String> answers = new ArrayList<>();
        try (var warc = new WarcReader(file)) {
            for (WarcRecord record : warc) {
                if (record instanceof WarcResponse response) {
                    answers.add(response.target().replace(origin, "") + " "
                            + response.http().status());
                } else if (record instanceof WarcRevisit revisit) {
                    answers.add(revisit.http().status() + " as "
                            + revisit.refersToTargetURI().orElseThrow().getPath());
                }
            }
        }
        assertThat(answers)
                .containsExactly("/ 200", "304 as /", "/moved 302", "/copy 200", "/gone 410", "200 as /copy");
        try (var text = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(new String(text.readAllBytes(), UTF_8))
                    .doesNotContain("secret-")
                    .contains(HOME, "It is gone.", "X-Amble-Original-Content-encoding: gzip", "X-Key: redacted");
        }
    }

    @Test
    void aWaczFindsAPageThroughItsIndex() throws IOException {
        try (var wacz = new ZipFile(export(first, "wacz", ".wacz").toFile())) {
            JsonNode resources =
                    Json.MAPPER.readTree(entry(wacz, "datapackage.json")).path("resources");
            assertThat(resources).hasSize(3);
            for (JsonNode resource : resources) {
                byte[] bytes = entry(wacz, resource.path("path").asString());
                assertThat(resource.path("hash").asString())
                        .isEqualTo("sha256:" + BodyRef.of(bytes, bytes.length).sha256());
            }
            assertThat(entry(wacz, "pages/pages.jsonl")).asString(UTF_8).contains(origin + "/copy", "\"title\":\"한글\"");
            List<String> index = new String(entry(wacz, "indexes/data-00001.cdxj"), UTF_8)
                    .lines()
                    .toList();
            assertThat(index).isSorted();
            JsonNode line = index.stream()
                    .map(each -> Json.MAPPER.readTree(each.substring(each.indexOf('{'))))
                    .filter(each -> each.path("url").asString().equals(origin + "/copy"))
                    .findFirst()
                    .orElseThrow();
            var record = new ByteArrayInputStream(
                    entry(wacz, "archive/" + line.path("filename").asString()),
                    line.path("offset").asInt(),
                    line.path("length").asInt());
            try (var warc = new WarcReader(record)) {
                assertThat(((WarcResponse) warc.next().orElseThrow()).http().body().stream())
                        .hasBinaryContent(PAGE.getBytes(UTF_8));
            }
        }
    }

    @Test
    void aPlainWarcDatesEachBodyByItsRequest() throws IOException {
        var requested = amble.sql()
                .sql("select started_at from history.requests where run = ? and url = ?")
                .params(first, origin + "/")
                .query((row, n) -> row.getTimestamp(1).toInstant())
                .single();

        try (var warc = new WarcReader(export(first, "warc", ".warc"))) {
            assertThat(warc.records().skip(1).findFirst().orElseThrow().date()).isEqualTo(requested);
        }
    }

    private static String run(String job) {
        return amble.awaitVerdict(
                        amble.api().post("/api/runs", job).as(RunSummary.class).run())
                .run();
    }

    private static Path export(String run, String format, String ending) throws IOException {
        var answer = amble.api().get("/api/runs/" + run + "/export?format=" + format);
        assertThat(answer.status()).as(answer::text).isEqualTo(200);
        return Files.write(amble.folder().resolve(run + ending), answer.bytes());
    }

    private static byte[] entry(ZipFile zip, String path) throws IOException {
        return zip.getInputStream(zip.getEntry(path)).readAllBytes();
    }
}
