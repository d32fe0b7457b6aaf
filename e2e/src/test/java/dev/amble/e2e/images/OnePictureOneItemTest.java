package dev.amble.e2e.images;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OnePictureOneItemTest {
    private final Installation amble = Installation.shared();

    private List<String> collect(Site site) {
        Path out = amble.folder().resolve("one-" + site.host());
        RunSummary run = amble.run("images", site.url("/"), "--multiplier", 0.5, "--out", out);
        List<String> paths = Scratch.read(out.resolve("manifest.jsonl"))
                .lines()
                .map(line -> Json.MAPPER.readTree(line).get("url").asString().replace(site.url(""), ""))
                .toList();
        assertThat(run.saved()).isEqualTo(paths.size());
        assertThat(Scratch.filesIn(out)).hasSize(paths.size() + 1);
        return paths;
    }

    @Test
    void ofTwoSizesTheLargerStaysAndACopyIsNoSecondItem() {
        try (Site site = Site.start()
                .page("/", "<img src=/first.jpg><img src=/second.jpg><img src=/other.jpg><img src=/copy.jpg>")) {
            site.picture("/first.jpg", 1, 600, 400)
                    .picture("/second.jpg", 1, 1500, 1000)
                    .picture("/other.jpg", 2, 1200, 800)
                    .picture("/copy.jpg", 2, 1200, 800);

            assertThat(collect(site)).hasSize(2).contains("/second.jpg").containsAnyOf("/other.jpg", "/copy.jpg");
        }
    }

    @Test
    void aPlaceholderIsNoItemAndItsPicturesKeepWhatThereIs() {
        try (Site site = Site.start().gallery(5)) {
            IntStream.of(1, 2, 3, 4).forEach(n -> site.picture("/originals/" + n + ".jpg", 99, 1200, 800));

            assertThat(collect(site))
                    .containsExactlyInAnyOrder(
                            "/thumbs/1.jpg", "/thumbs/2.jpg", "/thumbs/3.jpg", "/thumbs/4.jpg", "/originals/5.jpg");
        }
    }
}
