package dev.amble.e2e.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Api.Answer;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.tools.ValidateTool;

/** What a run or a job holds comes out whole, or visibly not at all. */
class ExportTest {
    private final Installation amble = Installation.shared();

    @Test
    void aJobGivesTheNewestVersionOfEachRecord() throws IOException {
        try (Site site = Site.start()) {
            String job = """
                    name: 내보내기 1
                    kind: records
                    seeds: ["%s"]
                    pace: {multiplier: 0.5}
                    list: {item: li}
                    key: id
                    fields: {id: {select: i, type: integer}, title: {select: b}}
                    """.formatted(site.url("/"));
            site.page("/", "<li><i>1</i><b>공지</b><li><i>2</i><b>old</b>");
            String first = run(job);
            site.page("/", "<li><i>1</i><b>공지</b><li><i>2</i><b>=1+1</b>");
            run(job);

            assertThat(titles("/api/runs/" + first + "/export")).containsExactlyInAnyOrder("공지", "old");
            assertThat(titles("/api/jobs/내보내기%201/export")).containsExactly("공지", "=1+1");
            try (var zip = new ZipInputStream(new ByteArrayInputStream(
                    get("/api/jobs/내보내기%201/export?format=csv").bytes()))) {
                assertThat(zip.getNextEntry()).extracting(ZipEntry::getName).isEqualTo("items.csv");
                assertThat(new String(zip.readAllBytes(), UTF_8))
                        .startsWith("\uFEFF\"id\",\"title\",\"_list\"")
                        .contains("\r\n1,\"공지\"", "\r\n2,\"'=1+1\"");
            }
        }
    }

    @Test
    void aWarcIsValidAndHoldsNoSecret() throws IOException {
        try (Site site = Site.start()) {
            site.route(
                            "/",
                            Tier.CRAWL,
                            visit -> Response.html("<title>Home</title><a href='/한글?a=b&PHPSESSID=secret-id'>more</a>")
                                    .with("Set-Cookie", "session=secret-cookie"))
                    .page("/한글", "<title>More</title>");
            String run = run("""
                    {"kind": "pages", "seeds": ["%s"], "depth": 1, "pace": {"multiplier": 0.5},
                     "headers": {"Authorization": "Bearer secret-header"}}""".formatted(site.url("/")));

            Answer export = get("/api/runs/" + run + "/export?format=warc");

            // The one mention is the home page's own link.
            assertThat(export.text()).containsOnlyOnce("secret-").contains("Content-Type: text/html");
            Path file = Files.write(amble.folder().resolve(run + ".warc"), export.bytes());
            var command = Child.java("-cp", System.getProperty("java.class.path"), ValidateTool.class.getName(), file);
            Child validator = amble.adopt(Child.start(amble.folder(), Map.of(), command));
            // It reports some faults without failing.
            assertThat(validator.finish().succeeded().err()).doesNotContain("ERROR");
            List<String> targets = new ArrayList<>();
            try (var warc = new WarcReader(file)) {
                for (WarcRecord record : warc) {
                    if (record instanceof WarcResource resource) targets.add(resource.target());
                }
            }
            assertThat(targets).containsExactly(site.url("/"), site.url("/%ED%95%9C%EA%B8%80?a=b"));
        }
    }

    @Test
    void aLostBodyBreaksTheExportOff() {
        try (Site site = Site.start()) {
            site.page("/", "<a href=/last>last</a>" + site.host().repeat(20_000))
                    .page("/last", "<p>" + site.host());
            String run = run("""
                    {"kind": "pages", "seeds": ["%s"], "depth": 1, "pace": {"multiplier": 0.5}}""".formatted(site.url("/")));
            String export = "/api/runs/" + run + "/export?format=warc";

            lose(run, site.url("/last"));
            assertThatThrownBy(() -> amble.api().get(export)).isInstanceOf(UncheckedIOException.class);

            lose(run, site.url("/"));
            Answer refused = amble.api().get(export);
            assertThat(refused.status()).isEqualTo(500);
            assertThat(refused.json().path("detail").asString()).contains("the store no longer holds");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/runs/no-such-run/export", "/api/jobs/no-such-job/export"})
    void anUnknownNameIsNoEmptyExport(String path) {
        assertThat(amble.api().get(path).status()).isEqualTo(404);
    }

    private String run(String job) {
        RunSummary run = amble.awaitVerdict(
                amble.api().post("/api/runs", job).as(RunSummary.class).run());
        assertThat(run.status()).as("%s", run).isEqualTo(RunSummary.Status.COMPLETE);
        return run.run();
    }

    private Answer get(String path) {
        Answer answer = amble.api().get(path);
        assertThat(answer.status()).as(answer::text).isEqualTo(200);
        return answer;
    }

    private Stream<String> titles(String path) {
        return get(path)
                .text()
                .lines()
                .map(line -> Json.MAPPER.readTree(line).path("title").asString());
    }

    private void lose(String run, String url) {
        String hash = amble.sql()
                .sql("select sha256 from item where run_id = ? and url = ?")
                .params(run, url)
                .query(String.class)
                .single();
        amble.sql().sql("delete from packed_body where sha256 = ?").param(hash).update();
    }
}
