package dev.amble.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.TextFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclaredCharsetTest {
    @ParameterizedTest
    @CsvSource({"EUC-KR, 값, text/xml", "ISO-8859-7, α, application/rss+xml", "KOI8-R, я,"})
    void anXmlDeclarationNamesTheCharset(String charset, String word, String type) throws IOException {
        String xml = "<?xml version='1.0' encoding='" + charset + "'?><a>" + word + "</a>";

        assertThat(Text.decode(new ByteArrayInputStream(xml.getBytes(charset)), type)
                        .content())
                .isEqualTo(xml);
    }

    @ParameterizedTest
    @CsvSource({
        "x-windows-949, 값",
        "x-windows-949, 공지",
        "x-windows-949, 작성일",
        "x-windows-949, 제목 (1)",
        "UTF-8, é",
        "UTF-8, 값"
    })
    void aShortFileWithOneKoreanWordIsRead(String charset, String word) throws IOException {
        String job = "seeds: [example.com]\nfields: {" + word + ": h1}\n";

        assertThat(TextFile.read(new ByteArrayInputStream(job.getBytes(charset))))
                .isEqualTo(job);
    }
}
