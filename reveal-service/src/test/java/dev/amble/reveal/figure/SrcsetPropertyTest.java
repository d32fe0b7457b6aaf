package dev.amble.reveal.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;

class SrcsetPropertyTest {
    @Property(seed = "7", tries = 300)
    void whatIsWrittenIsReadBack(@ForAll("entries") List<Srcset.Entry> entries, @ForAll("commas") String comma) {
        String srcset = entries.stream()
                .map(entry -> entry.url() + " " + (entry.width() > 0 ? entry.width() + "w" : entry.density() + "x"))
                .collect(Collectors.joining(comma));

        assertThat(Srcset.parse(srcset)).isEqualTo(entries);
    }

    @Property(seed = "7", tries = 500)
    void anyTextGivesOnlyWholeUrls(
            @ForAll @Chars({'a', ',', ' ', '(', ')', '1', '.', 'w', 'x', 'h', '-', '\n'}) String text) {
        SrcsetFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8));
    }

    @Provide
    Arbitrary<List<Srcset.Entry>> entries() {
        Arbitrary<String> urls =
                Arbitraries.strings().withChars("ab/,()=?사").ofMaxLength(12).map(inner -> "/" + inner + ".jpg");
        return Combinators.combine(urls, Arbitraries.integers().between(1, 9999), Arbitraries.of(true, false))
                .as((url, size, wide) -> wide ? new Srcset.Entry(url, size, 1) : new Srcset.Entry(url, 0, size / 4.0))
                .list()
                .ofMaxSize(6);
    }

    @Provide
    Arbitrary<String> commas() {
        return Arbitraries.of(",", ", ", " ,\n\t", ",,");
    }
}
