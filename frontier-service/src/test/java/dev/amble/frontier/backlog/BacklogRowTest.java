package dev.amble.frontier.backlog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BacklogRowTest {
    private static final WebUrl HOME = WebUrl.of("https://example.com/");

    @Test
    void givesBackWhatWasPutIn() {
        List<Errand> errands = List.of(link("/a", HOME, 1), link("/사진?q=a b", HOME, 1), link("/c%0A", HOME, 1));
        var bundle = new BacklogRow(errands.get(0));
        assertThat(errands.subList(1, 3)).allMatch(bundle::add);

        BacklogRow read = BacklogRow.read(bundle.first(), bundle.otherUrls());

        assertThat(IntStream.range(0, read.size()).mapToObj(read::get)).isEqualTo(errands);
    }

    @Test
    void takesNoErrandThatDiffersInMoreThanItsUrl() {
        var bundle = new BacklogRow(link("/a", HOME, 1));

        assertThat(bundle.add(link("/b", HOME, 2))).isFalse();
        assertThat(bundle.add(link("/b", null, 1))).isFalse();
        assertThat(BacklogRow.read(bundle.first(), bundle.otherUrls()).size()).isOne();
    }

    @Test
    void readsAUrlThatOnlyAnEarlierReleaseAccepted() {
        BacklogRow read = BacklogRow.read(new BacklogRow(link("/a", HOME, 1)).first(), "http://example.com.1/b");

        assertThat(read.get(1).url()).hasToString("http://example.com.1/b");
    }

    @Test
    void staysSmall() {
        var bundle = new BacklogRow(link("/0", HOME, 1));
        IntStream.range(1, 1000).forEach(n -> bundle.add(link("/" + n, HOME, 1)));

        assertThat(bundle.size()).isEqualTo(50);
    }

    private static Errand link(String path, WebUrl referer, int depth) {
        return Errand.toPage(HOME.resolve(path).orElseThrow(), referer, new Purpose.Page(depth));
    }
}
