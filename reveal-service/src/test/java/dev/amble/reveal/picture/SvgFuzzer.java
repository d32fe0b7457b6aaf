package dev.amble.reveal.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;

/** Whatever its width, height and view box say, a drawing has a real size. */
public final class SvgFuzzer {
    private SvgFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        Object[] values = Arrays.copyOf(new String(data, UTF_8).split(";"), 3);
        byte[] svg =
                "<svg width='%s' height='%s' viewBox='%s'/>".formatted(values).getBytes(UTF_8);
        assertThat(SvgSize.size(() -> new ByteArrayInputStream(svg)).real()).isTrue();
    }
}
