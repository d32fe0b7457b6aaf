package dev.amble.reveal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** Any bytes are refused, or are a picture with a real size. */
public final class PictureFuzzer {
    private PictureFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        if (PictureReader.raster(() -> new ByteArrayInputStream(data), data.length)
                        .orElse(null)
                instanceof Finding.Picture picture) {
            assertThat(Math.min(picture.width(), picture.height())).isPositive();
        }
    }
}
