package dev.amble.fetcher.wire.body;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.amble.fetcher.wire.Server;
import dev.amble.fetcher.wire.WireFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import okio.Buffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In these strings a character stands for a byte. */
class CompressedBodiesTest {
    private static final String PAGE = "<p>content</p>".repeat(50);
    private static final String BROTLI = hex("1bbb02f8a55f787ce05427a5d50318f0462307");
    private static final String BROTLI_OF_200_KB = hex("5b3f0d837f02201e0b04f2090600");

    static Stream<Arguments> wholeBodies() throws IOException {
        String gzip = gzip(PAGE);
        return Stream.of(
                arguments("gzip", "gzip", gzip),
                arguments("an old name", "X-GZIP", gzip),
                arguments("no label", "", gzip),
                arguments("a charset for a label", "utf-8", gzip),
                arguments("plain after all", "gzip", PAGE),
                arguments("plain after all", "br", PAGE),
                arguments("plain after all", "deflate", PAGE),
                arguments("twice, and said once", "gzip", gzip(gzip)),
                arguments("twice", "gzip, gzip", gzip(gzip)),
                arguments("once, and said twice", "gzip, gzip", gzip),
                arguments("junk after it", "gzip", gzip + "<!-- 0.02 s -->"),
                arguments("zeros after it", "gzip", gzip + "\0".repeat(40)),
                arguments("a line break before it", "gzip", "\r\n" + gzip),
                arguments("two members", "gzip", gzip(PAGE.substring(0, 699)) + gzip(PAGE.substring(699))),
                arguments("no checksum", "gzip", gzip.substring(0, gzip.length() - 8)),
                arguments("zlib", "deflate", deflate(false)),
                arguments("bare deflate", "deflate", deflate(true)),
                arguments("zlib after all", "gzip", deflate(false)),
                arguments("gzip after all", "deflate", gzip),
                arguments("Brotli", "br", BROTLI),
                arguments("Brotli in gzip", "br, gzip", gzip(BROTLI)));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("wholeBodies")
    void theBytesDecide(String what, String label, String body) throws IOException {
        assertThat(decoded(label, body)).isEqualTo(PAGE);
    }

    static Stream<Arguments> brokenBodies() throws IOException {
        String gzip = gzip(PAGE);
        return Stream.of(
                arguments("gzip", gzip.substring(0, gzip.length() - 12)),
                arguments("gzip", gzip.substring(0, 2)),
                arguments("gzip", gzip + gzip.substring(0, 20)),
                arguments("gzip", gzip.substring(0, gzip.length() - 8) + "bad sum!"),
                arguments("gzip", gzip(gzip(gzip(gzip(gzip))))),
                arguments("deflate", deflate(true).substring(0, 12)),
                arguments("br", BROTLI.substring(0, BROTLI.length() - 3)),
                arguments("zstd", hex("28b52ffd0058110000")));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("brokenBodies")
    void aBrokenBodyIsNeverContent(String label, String body) {
        assertThatIOException().isThrownBy(() -> decoded(label, body));
    }

    @Test
    void theLimitHoldsForEachLayer() throws IOException {
        String nothingAtLength = gzip(gzip("").repeat(10_000));
        assertThatIOException()
                .isThrownBy(() -> decoded("gzip", nothingAtLength))
                .withMessageContaining("larger");
        for (int moreThanThereAreDecoders = 0; moreThanThereAreDecoders < 9; moreThanThereAreDecoders++) {
            assertThatIOException()
                    .isThrownBy(() -> decoded("br", BROTLI_OF_200_KB))
                    .withMessageContaining("larger");
        }
    }

    @Test
    void brotliTooLargeForMemoryIsDecodedToo() throws IOException {
        byte[] content = new byte[0x30000];
        new Random(1).nextBytes(content);
        // RFC 7932, section 9.2: one uncompressed meta-block of that length, and an empty last one.
        var stream = new Buffer()
                .writeIntLe((1 << 2) | ((content.length - 1) << 4) | (1 << 24))
                .write(content)
                .writeByte(3);
        try (var body = new Body(stream, new ContentDecoder(List.of("br"), true), -1, SizeLimit.ofFetcher(1 << 20))) {
            assertThat(body.readAllBytes()).isEqualTo(content);
        }
    }

    @ParameterizedTest
    @CsvSource({"/page, text/html, true", "/data.tar.gz, text/plain, false", "/get?id=1, application/gzip, false"})
    void aFileThatIsOfferedInGzipStaysSo(String path, String type, boolean unpacked) throws Exception {
        String gzip = gzip(PAGE);
        try (var server = new Server(target -> Server.answer(200, gzip, "Content-Type: " + type));
                var fixture = new WireFixture()) {
            assertThat(fixture.fetch(server.url("http", path)).body())
                    .asString(ISO_8859_1)
                    .isEqualTo(unpacked ? PAGE : gzip);
            assertThat(server.seen.get(0).headers()).contains("Accept-Encoding: gzip, deflate, br");
        }
    }

    static String decoded(String label, String bytes) throws IOException {
        var raw = new Buffer().writeString(bytes, ISO_8859_1);
        try (var body = new Body(
                raw, new ContentDecoder(List.of(label), true), -1, SizeLimit.ofFetcher(WireFixture.MAX_BODY))) {
            return new String(body.readAllBytes(), ISO_8859_1);
        }
    }

    static String gzip(String content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        return through(new GZIPOutputStream(bytes), bytes, content);
    }

    private static String deflate(boolean bare) throws IOException {
        var bytes = new ByteArrayOutputStream();
        return through(new DeflaterOutputStream(bytes, new Deflater(6, bare)), bytes, PAGE);
    }

    private static String through(OutputStream encoder, ByteArrayOutputStream bytes, String content)
            throws IOException {
        try (encoder) {
            encoder.write(content.getBytes(ISO_8859_1));
        }
        return bytes.toString(ISO_8859_1);
    }

    private static String hex(String digits) {
        return new String(HexFormat.of().parseHex(digits), ISO_8859_1);
    }
}
