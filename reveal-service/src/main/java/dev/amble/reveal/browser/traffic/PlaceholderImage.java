package dev.amble.reveal.browser.traffic;

import dev.amble.common.message.Reply;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;

/** The response to every image request. It has a thumbnail's size, so the page's layout stays close to the real one. */
final class PlaceholderImage {
    private static final byte[] PNG = blank(320, 240);

    private PlaceholderImage() {}

    static void answer(PausedRequest request) {
        String origin = request.header("origin");
        request.answer(
                200,
                List.of(
                        new Reply.Header("Content-Type", "image/png"),
                        new Reply.Header("Access-Control-Allow-Origin", origin.isEmpty() ? "*" : origin),
                        new Reply.Header("Access-Control-Allow-Credentials", "true")),
                PNG);
    }

    private static byte[] blank(int width, int height) {
        try {
            var png = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY), "png", png);
            return png.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
