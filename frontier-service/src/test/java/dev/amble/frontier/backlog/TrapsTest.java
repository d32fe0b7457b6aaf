package dev.amble.frontier.backlog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrapsTest {
    @ParameterizedTest
    @CsvSource({
        "/docs/docs/intro, false",
        "/2011/11/11/11/post, false",
        "/a/b/a/b/, false",
        "/list?tag=a&tag=b&tag=c, false",
        "/contact?from=%2Fnews%3Fpage%3D2, false",
        "/go?to=/a&to=/b, false",
        "/contact?from=%2Fshare%3Ffrom%3D%252Fnews, true",
        "/contact?x=1&from=http://a.example/share?from=http://a.example/, true",
        "/a?back=%2Fb%3Fnext%3D%252Fa%253Fback%253D%25252F, true",
        "/img/img/img/x, true",
        "/info/www.example.com/terms/www.example.com/terms/www.example.com/terms/, true",
        "/page/2/page/2/page/2/, true",
        "/en/a/en/b/en/c/en/d/en/e, true",
        "/list?sort=up&sort=up&sort=up, true"
    })
    void aUrlThatRepeatsItselfIsATrap(String target, boolean trap) {
        assertThat(Traps.in(WebUrl.of("https://a.example" + target)).isPresent())
                .isEqualTo(trap);
    }
}
