package dev.amble.reveal.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.text.Json;
import java.util.List;

/** The page, gallery, feed and detail readers as a whole, and with them a meta refresh. */
public final class PageFuzzer {
    private PageFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        for (Reading reading : List.of(ReaderFixture.PAGE, ReaderFixture.GALLERY, ReaderFixture.ORIGINAL)) {
            if (read(reading, data) instanceof Finding.Gallery gallery) {
                gallery.candidates()
                        .forEach(candidate -> assertThat(candidate.better())
                                .noneMatch(source -> source.url().equals(candidate.shown())));
            }
        }
    }

    /** The finding survives a message, and is not that of an unexpected exception. */
    static Finding read(Reading reading, byte[] data) {
        Finding finding = ReaderFixture.read(reading, data, "text/html; charset=utf-8");
        if (finding instanceof Finding.Unusable unusable) {
            assertThat(unusable.why()).doesNotEndWith("Exception");
        }
        String json = Json.write(finding);
        assertThat(Json.write(Json.read(json, Finding.class))).isEqualTo(json);
        return finding;
    }
}
