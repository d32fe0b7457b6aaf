package dev.amble.reveal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Short files whose headers claim more than the heap holds. */
class ClaimedSizesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PNG with a 2 GB text    | 89504e470d0a1a0a 0000000d49484452 00000001 00000001 0802000000 00000000 7ffffff0 74455874 00 | Unusable
            PNG of one long row     | 89504e470d0a1a0a 0000000d49484452 03b9aca0 00000001 1006000000 00000000 0000000049454e44 00000000 | height=1, look=null
            GIF with a vast frame   | 474946383961 0100 0100 000000 2c 0000 0000 ffff ffff 00 02 00 3b | width=1, height=1, look=null
            WebP with a vast frame  | 52494646 24000000 57454250 56503858 0a000000 00000000 000000 000000 5650384c 05000000 2fffffff0f 00 | width=16384, height=16384, look=null
            TIFF of endless entries | 49492b00 0800 0000 1000000000000000 ffffffffffffff7f | Unusable
            AVIF with a box in itself | 00000010 66747970 61766966 00000000 00000001 6d657461 0000000000000000 00000000 | Unusable
            """)
    void theClaimIsNotActedOn(String what, String hex, String finding) throws IOException {
        byte[] file = HexFormat.of().parseHex(hex.replace(" ", ""));

        assertThat(PictureReader.raster(() -> new ByteArrayInputStream(file), file.length)
                        .toString())
                .as(what)
                .contains(finding);
    }
}
