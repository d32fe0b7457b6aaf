package dev.amble.reveal.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.amble.common.message.Finding;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeasuringTest {
    private static final Path CORPUS = Path.of(System.getProperty("amble.root"), "../shared/corpora/images");

    @Test
    void theCorpusHasTheSizesThatOtherDecodersFind() throws IOException {
        assumeTrue(Files.exists(CORPUS), "the image corpus is not here");
        var softly = new SoftAssertions();
        for (String row : Files.readAllLines(CORPUS.resolve("dimensions.tsv")).stream()
                .skip(1)
                .toList()) {
            String[] cells = row.split("\t");

            byte[] file = Files.readAllBytes(CORPUS.resolve(cells[0]));
            Finding found = cells[0].endsWith(".svg")
                    ? PictureReader.drawing(() -> new ByteArrayInputStream(file))
                    : read(file);
            boolean sideways = cells[3].matches("[5-8]");
            softly.assertThat(
                            found instanceof Finding.Picture picture ? picture.width() + "x" + picture.height() : found)
                    .as(cells[0])
                    .isEqualTo(sideways ? cells[2] + "x" + cells[1] : cells[1] + "x" + cells[2]);
        }
        softly.assertAll();
    }

    @Test
    void aPictureLooksTheSameInEveryOrientation() throws IOException {
        assumeTrue(Files.exists(CORPUS), "the image corpus is not here");
        byte[] upright = Files.readAllBytes(CORPUS.resolve("exif-orientation/Portrait_1.jpg"));
        for (int tag = 2; tag <= 8; tag++) {
            assertThat(distance(
                            upright, Files.readAllBytes(CORPUS.resolve("exif-orientation/Portrait_" + tag + ".jpg"))))
                    .as("orientation %d", tag)
                    .isLessThan(3);
        }
    }

    @Test
    void aPictureLooksTheSameAtEverySizeAndInEveryFormat() throws IOException {
        byte[] original = encoded(waves(1600, 7, BufferedImage.TYPE_INT_RGB), "png");

        assertThat(distance(original, encoded(waves(100, 7, BufferedImage.TYPE_INT_RGB), "jpg")))
                .isLessThan(2);
        assertThat(distance(original, encoded(waves(333, 7, BufferedImage.TYPE_BYTE_GRAY), "png")))
                .isLessThan(2);
        assertThat(distance(original, progressive(waves(1500, 7, BufferedImage.TYPE_INT_RGB))))
                .isLessThan(2);
        assertThat(distance(original, encoded(waves(1600, 9, BufferedImage.TYPE_INT_RGB), "png")))
                .isGreaterThan(20);
    }

    @Test
    void whatIsTransparentLooksWhite() throws IOException {
        var picture = (Finding.Picture) read(encoded(new BufferedImage(5, 3, BufferedImage.TYPE_INT_ARGB), "png"));

        assertThat(picture.look().greys()).containsOnly((byte) 255);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpg", "png", "gif"})
    void halfAFileIsNoPicture(String format) throws IOException {
        byte[] whole = encoded(waves(400, 7, BufferedImage.TYPE_INT_RGB), format);

        assertThat(read(whole)).isInstanceOf(Finding.Picture.class);
        assertThat(read(Arrays.copyOf(whole, whole.length / 2))).isInstanceOf(Finding.Unusable.class);
    }

    @Test
    void aVastPictureIsMeasuredButNotDecoded() throws IOException {
        byte[] png = encoded(new BufferedImage(12_000, 9_000, BufferedImage.TYPE_BYTE_BINARY), "png");

        assertThat(read(png)).isEqualTo(new Finding.Picture("image/png", "png", 12_000, 9_000, null));
    }

    private static Finding read(byte[] file) throws IOException {
        return PictureReader.raster(() -> new ByteArrayInputStream(file), file.length)
                .orElse(new Finding.Unusable("unknown"));
    }

    private static double distance(byte[] one, byte[] other) throws IOException {
        byte[] first = ((Finding.Picture) read(one)).look().greys();
        byte[] second = ((Finding.Picture) read(other)).look().greys();
        return IntStream.range(0, first.length)
                .map(cell -> Math.abs((first[cell] & 0xFF) - (second[cell] & 0xFF)))
                .average()
                .orElseThrow();
    }

    private static BufferedImage waves(int width, int waves, int type) {
        var image = new BufferedImage(width, width * 3 / 4, type);
        int[] pixel = new int[image.getRaster().getNumBands()];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < width; x++) {
                Arrays.fill(pixel, (int) (128 + 100 * Math.sin(waves * (x + 2.0 * y + 1.5) / width)));
                image.getRaster().setPixel(x, y, pixel);
            }
        }
        return image;
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        var file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }

    private static byte[] progressive(BufferedImage image) throws IOException {
        var file = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpg").next();
        ImageWriteParam scans = writer.getDefaultWriteParam();
        scans.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        try (var output = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(output);
            writer.write(null, new IIOImage(image, null, null), scans);
        }
        return file.toByteArray();
    }
}
