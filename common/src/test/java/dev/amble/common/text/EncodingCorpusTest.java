package dev.amble.common.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** html5lib's cases of finding a page's charset. */
class EncodingCorpusTest {
    @Test
    void labelsAreReadAsBrowsersReadThem() throws IOException {
        Path corpus = Path.of(System.getProperty("amble.root"), "../shared/corpora/encoding");
        assumeTrue(Files.exists(corpus), "the encoding corpus is not here");
        List<String> differing = new ArrayList<>();
        int cases = 0;
        for (String file : List.of("tests1", "tests2", "test-yahoo-jp")) {
            String[] examples =
                    Files.readString(corpus.resolve(file + ".dat"), ISO_8859_1).split("(?m)^#data\n");
            for (int n = 1; n < examples.length; n++, cases++) {
                String[] parts = examples[n].split("\n?#encoding\n");
                String found = Text.decode(new ByteArrayInputStream(parts[0].getBytes(ISO_8859_1)), "text/html")
                        .charset()
                        .name();
                // Java's name for EUC-JP with the extensions that browsers read too.
                if (!found.replace("x-eucJP-Open", "euc-jp").equalsIgnoreCase(parts[1].strip())) {
                    differing.add(file + " " + n);
                }
            }
        }

        assertThat(cases).isEqualTo(82);
        // Tika stops at a meta with an unknown charset, where a browser goes on to the next.
        assertThat(differing).containsExactly("tests1 59");
    }
}
