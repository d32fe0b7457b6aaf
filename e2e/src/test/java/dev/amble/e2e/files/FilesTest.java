package dev.amble.e2e.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.Progress;
import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.common.store.BodyRef;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A files job takes what a board offers, under the files' own names, and says what it left. */
class FilesTest {
    private final Installation amble = Installation.shared();

    @Test
    void takesEachWantedFileOnceAndThenOnlyWhatIsNew() {
        try (Site site = Site.start()) {
            site.page("/", """
                            <title>Board</title><main><a href=/view?no=1>First notice</a> <a href=/view?no=2>Second notice</a>
                            <form name=pager method=post action=/list><input type=hidden name=pageIndex value=1></form>
                            <div class=paging><b>1</b> <a href="javascript:go(2)">2</a></div></main>
                            <script>function go(n) { document.pager.pageIndex.value = n; document.pager.submit(); }</script>""")
                    .page("/list", "<title>Board</title><main><a href=/view?no=3>Third notice</a></main>")
                    .detail("/view?no=1", "<title>1</title><a href=/down.php?no=1>첨부파일</a> <a href=/big.zip>big</a>")
                    .detail(
                            "/view?no=2",
                            "<title>2</title><a href=/down.php?no=2>Download</a> <a href=/locked.pdf>x</a>")
                    .detail("/view?no=3", "<title>3</title><a href=/down.php?no=3>Minutes.pdf (1 KB)</a>")
                    .file("/down.php?no=1", attachment("%EA%B3%B5%EC%A7%80.pdf", "%PDF-1.7 one"))
                    .file("/down.php?no=2", attachment("setup.exe", "MZ"))
                    .file("/down.php?no=3", Response.of("application/octet-stream", "%PDF-1.7 three"))
                    .file("/big.zip", Response.of("application/zip", new byte[20_000]))
                    .file(
                            "/locked.pdf",
                            Response.html("<title>Log in</title><form><input name=id><input type=password></form>"));
            String job = "{name: attachments, kind: files, seeds: ['%s'], maxSize: 10KB, multiplier: 0.5}"
                    .formatted(site.url("/"));

            RunSummary first = run(job);
            RunSummary second = run(job);

            assertThat(filesOf(first)).containsExactly("Minutes.pdf", "공지.pdf");
            assertThat(first.leftOut()).containsEntry("link.size", 1L).containsEntry("link.type", 1L);
            assertThat(amble.api().get("/api/runs/" + first.run() + "/skipped").text())
                    .contains("/locked.pdf");
            assertThat(second.saved()).isZero();
            assertThat(site.visits())
                    .filteredOn(visit -> visit.target().equals("/down.php?no=1"))
                    .singleElement()
                    .satisfies(visit -> assertThat(visit.header("Referer")).isEqualTo(site.url("/view?no=1")));
        }
    }

    @Test
    void aBrokenDownloadGoesOnShowsItsProgressAndCanBeReplayed() {
        byte[] film = new byte[5_000_000];
        new Random(3).nextBytes(film);
        try (Site site = Site.start()) {
            site.route("/film", Tier.FILE, visit -> {
                Matcher range = Pattern.compile("bytes=(\\d+)-(\\d+)").matcher(visit.header("Range"));
                if (!range.matches()) {
                    return Response.of("video/mp4", film)
                            .brokenAfter(2_000_000)
                            .with("ETag", "\"1\"")
                            .with("Accept-Ranges", "bytes")
                            .with("Content-Disposition", "attachment; filename=tide.mp4");
                }
                int from = Integer.parseInt(range.group(1));
                int last = Integer.parseInt(range.group(2));
                return new Response(206, List.of(), Arrays.copyOfRange(film, from, last + 1))
                        .with("Content-Range", "bytes " + from + "-" + last + "/" + film.length);
            });
            String job = "{kind: files, seeds: ['%s'], %s}";
            String id = amble.api()
                    .post("/api/runs", job.formatted(site.url("/film"), "bandwidth: 1MB/s"))
                    .as(RunSummary.class)
                    .run();

            List<Progress.Transfer> shown = await().atMost(Duration.ofMinutes(1))
                    .until(
                            () -> amble.api()
                                    .get("/api/runs/" + id + "/progress")
                                    .as(Progress.class)
                                    .downloads(),
                            list -> !list.isEmpty());
            RunSummary run = amble.awaitVerdict(id);
            RunSummary replayed = run(job.formatted(site.url("/film"), "replay: " + id));

            assertThat(shown.get(0).size()).isEqualTo(film.length);
            assertThat(shown.get(0).bytesPerSecond()).isLessThan(1_200_000);
            assertThat(site.visits()).map(visit -> visit.header("If-Range")).endsWith("", "\"1\"");
            assertThat(filesOf(run)).containsExactly("tide.mp4");
            assertThat(amble.sql()
                            .sql("select sha256 from history.items where run in (?, ?)")
                            .params(id, replayed.run())
                            .query(String.class)
                            .list())
                    .hasSize(2)
                    .containsOnly(BodyRef.of(film, film.length).sha256());
        }
    }

    private static Response attachment(String name, String content) {
        return Response.of("application/octet-stream", content)
                .with("Content-Disposition", "attachment; filename=" + name);
    }

    private RunSummary run(String job) {
        return amble.awaitVerdict(
                amble.api().post("/api/runs", job).as(RunSummary.class).run());
    }

    private List<String> filesOf(RunSummary run) {
        return amble.sql()
                .sql("select file from history.items where run = ? order by file collate \"C\"")
                .param(run.run())
                .query(String.class)
                .list();
    }
}
