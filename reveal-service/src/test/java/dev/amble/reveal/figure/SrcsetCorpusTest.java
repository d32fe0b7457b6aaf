package dev.amble.reveal.figure;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.amble.common.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SrcsetCorpusTest {
    @Test
    void splitsAsBrowsersDo() throws IOException {
        Path corpus = Path.of(System.getProperty("amble.root"), "../shared/corpora/srcset/cases.json");
        assumeTrue(Files.exists(corpus), "the srcset corpus is not here");

        var softly = new SoftAssertions();
        for (JsonNode example : Json.MAPPER.readTree(Files.readString(corpus))) {
            String srcset = example.get("srcset").asString();
            softly.assertThat(Srcset.parse(srcset).stream()
                            .map(Srcset.Entry::url)
                            .findFirst()
                            .orElse(""))
                    .as(srcset)
                    .isEqualTo(example.get("expect").asString());
        }
        softly.assertAll();
    }
}
