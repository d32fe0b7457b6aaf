package dev.amble.common.url;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkHeaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <?p=1>; rel="prev", <?p=3,4>; rel="next"        | https://example.com/l?p=3,4
            </a>; title="a, <b>"; REL=Next                  | https://example.com/a
            </a>; rel="last next"                           | https://example.com/a
            </a>; rel="next-archive", </b>; rel=preload     |
            """)
    void theNextPage(String header, String next) {
        assertThat(LinkHeader.next(List.of(header), WebUrl.of("https://example.com/l"))
                        .map(WebUrl::toString)
                        .orElse(null))
                .isEqualTo(next);
    }
}
