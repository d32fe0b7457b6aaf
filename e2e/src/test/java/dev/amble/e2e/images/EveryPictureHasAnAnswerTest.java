package dev.amble.e2e.images;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Pictures;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EveryPictureHasAnAnswerTest {
    private final Installation amble = Installation.shared();

    @Test
    void whyNamesTheRuleThatKeepTurnsOff() {
        try (Site site = Site.start()) {
            site.page(
                            "/",
                            "<main><img src=/flags/사진.jpg><video src=/tour.mp4></video></main><aside><img src=/side.jpg></aside>")
                    .picture("/flags/%EC%82%AC%EC%A7%84.jpg", 1, 1600, 1200)
                    .picture("/side.jpg", 2, 600, 450);

            Child.Result dry = amble.amble("images", site.url("/"), "--dry-run").succeeded();
            assertThat(dry.out()).contains("would be tried first", "place.margin");
            assertThat(site.requested()).noneMatch(target -> target.endsWith(".jpg"));

            Child.Result first = amble.amble("images", site.url("/"), "--json").succeeded();
            String run = first.summary().run();
            assertThat(first.summary().leftOut()).isEqualTo(Map.of("place.margin", 1L, "media.film", 1L));
            assertThat(first.err()).contains("1 in a header, footer or sidebar (--keep place.margin), 1 film");
            assertThat(amble.amble("why", run, "사진").out())
                    .contains("kept", "1600×1200", "saved as 0001-")
                    .doesNotContain("side.jpg");
            assertThat(amble.run("images", site.url("/"), "--keep", "place.margin")
                            .saved())
                    .isEqualTo(2);
        }
    }

    @Test
    void picturesComeFromStyleSheetsAndDataAddressesAndKnowTheirPost(@TempDir Path out) throws IOException {
        try (Site site = Site.start()) {
            String inline = Base64.getEncoder().encodeToString(Pictures.jpeg(3, 800, 600));
            site.page(
                            "/trips/alps",
                            "<title>Alps</title><link rel=stylesheet href=/css/site.css><div class=hero></div><img src='data:image/jpeg;base64,"
                                    + inline + "'>")
                    .file(
                            "/css/site.css",
                            Response.of(
                                    "text/css",
                                    ".hero { background: url(hero.jpg) } .unused { background: url(x.jpg) }"))
                    .picture("/css/hero.jpg", 4, 1600, 900);

            amble.run("images", site.url("/trips/alps"), "--out", out, "--filename", "{postTitle}/{counter}-{post}");
            amble.run(
                    "images",
                    site.url("/trips/alps"),
                    "--out",
                    out,
                    "--filename",
                    "{postTitle}/{counter}-{post}",
                    "--limit",
                    1);

            assertThat(out.resolve("Alps"))
                    .isDirectoryContaining("glob:**/00001-alps.jpg")
                    .isDirectoryContaining("glob:**/00002-alps.jpg");
            assertThat(Files.readString(out.resolve("manifest.jsonl"))).contains("\"postTitle\":\"Alps\"");
            assertThat(amble.sql()
                            .sql("select max(file) from history.items where post = ?")
                            .param(site.url("/trips/alps"))
                            .query(String.class)
                            .single())
                    .as("only the local stack knows the out folder, and so goes on counting")
                    .isEqualTo(amble instanceof PrivateStack ? "Alps/00003-alps.jpg" : "Alps/00002-alps.jpg");
            assertThat(site.requested()).doesNotContain("/css/x.jpg");
        }
    }

    @Test
    void aLinkPastTheDepthCountsOnlyIfNoOtherPageLedToIt() {
        try (Site site = Site.start()) {
            site.page("/", "<a href=/a>A</a><form action=/search></form>")
                    .page("/a", "<p>A. <a href=/>Home</a> <a href=/b>B</a>");

            assertThat(amble.run("pages", site.url("/"), "--depth", 1).leftOut())
                    .isEqualTo(Map.of("link.depth", 1L, "link.form", 1L));
        }
    }
}
