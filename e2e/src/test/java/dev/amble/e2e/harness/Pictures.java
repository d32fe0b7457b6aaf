package dev.amble.e2e.harness;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;

/** Patchworks of colour. One subject looks the same at every size, and unlike any other. */
public final class Pictures {
    private static final int PATCHES = 6;

    private Pictures() {}

    public static byte[] jpeg(int subject, int width, int height) {
        return encode("jpeg", subject, width, height);
    }

    public static byte[] png(int subject, int width, int height) {
        return encode("png", subject, width, height);
    }

    private static byte[] encode(String format, int subject, int width, int height) {
        int[] colours = new SplittableRandom(subject).ints(PATCHES * PATCHES).toArray();
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> colours[i / width * PATCHES / height * PATCHES + i % width * PATCHES / width]);
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.getRaster().setDataElements(0, 0, width, height, pixels);
        try {
            var bytes = new ByteArrayOutputStream();
            ImageIO.write(picture, format, bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
