package dev.amble.common.markup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CssReferencesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a { background: url(x.png) }                      | a { background: url("/x.png") }
            a { background: URL( 'x y.png' ) }                | a { background: url("/x y.png") }
            @import "x.css" print;                            | @import url("/x.css") print;
            a { b: image-set("x.png" 1x, url(y.png) 2x) }     | a { b: image-set(url("/x.png") 1x, url("/y.png") 2x) }
            a { b: url(x\\).png) }                            | a { b: url("/x).png") }
            /* url(x.png) */ a { content: "url(x.png)" }      | /* url(x.png) */ a { content: "url(x.png)" }
            a { fill: url(#paint) }                           | a { fill: url(#paint) }
            .한 { &:hover { b: url(한.png) } }                 | .한 { &:hover { b: url("/한.png") } }
            """)
    void changesEachAddressAndNothingElse(String css, String expected) {
        assertThat(CssReferences.rewrite(css, address -> "/" + address)).isEqualTo(expected);
    }

    @Test
    void findsAddressesAfterTabsAndEveryKindOfLineBreak() {
        assertThat(CssReferences.rewrite("a{}\r\n\tb{}\r\f\n\t\tc { d: url(x) }", address -> "y"))
                .endsWith("\t\tc { d: url(\"y\") }");
    }
}
