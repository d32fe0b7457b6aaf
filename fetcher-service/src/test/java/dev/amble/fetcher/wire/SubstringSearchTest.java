package dev.amble.fetcher.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubstringSearchTest {
    private final Random random = new Random(7);

    @Test
    void agreesWithSearchingForEach() {
        int found = 0;
        for (int round = 0; round < 20_000; round++) {
            String[] patterns = Stream.generate(() -> word(3 + random.nextInt(3)))
                    .limit(1 + random.nextInt(3))
                    .toArray(String[]::new);
            String text = word(random.nextInt(40));
            boolean expected = Stream.of(patterns).anyMatch(text::contains);

            assertThat(new SubstringSearch(patterns).anyIn(text))
                    .as("%s in %s", String.join(", ", patterns), text)
                    .isEqualTo(expected);
            if (expected) found++;
        }
        assertThat(found).isBetween(5_000, 15_000);
    }

    private String word(int length) {
        return random.ints(length, 'a', 'd').mapToObj(Character::toString).collect(Collectors.joining());
    }
}
