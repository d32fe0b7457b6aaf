package dev.amble.reveal.detail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import dev.amble.reveal.gallery.Case;
import dev.amble.reveal.rules.PlatformRules;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DetailReadingTest {
    static List<Case> findsThePictureAmongItsNeighbours() throws IOException {
        return Case.in(DetailReadingTest.class, "details.yaml");
    }

    @ParameterizedTest
    @MethodSource
    void findsThePictureAmongItsNeighbours(Case example) {
        Finding.Detail detail =
                new DetailReader(new PlatformRules()).read(example.page(), example.url("shown", "/thumbs/cat.jpg"));

        assertThat(detail.sources().stream().map(Case::brief).collect(Collectors.joining(" ")))
                .isEqualTo(example.text("gives"));
        assertThat(detail.album()).isEqualTo(example.keys().containsKey("album"));
    }
}
