package dev.amble.reveal.picture;

import dev.amble.common.message.Look;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.util.stream.Stream;

/** Computes a picture's perceptual fingerprint ({@link Look}): the mean grey of each cell of a grid, over white. */
final class PictureFingerprinter {
    private static final int SIDE = Look.SIDE;

    private PictureFingerprinter() {}

    static Look of(BufferedImage image, Orientation orientation) {
        double[][] columns = new double[SIDE][image.getHeight()];
        for (int y = 0; y < image.getHeight(); y++) {
            double[] cells = means(greys(image, y));
            for (int x = 0; x < SIDE; x++) columns[x][y] = cells[x];
        }
        double[][] stored = Stream.of(columns).map(PictureFingerprinter::means).toArray(double[][]::new);
        byte[] shown = new byte[SIDE * SIDE];
        for (int cell = 0; cell < shown.length; cell++) {
            int from = orientation.storedCell(cell % SIDE, cell / SIDE, SIDE);
            shown[cell] = (byte) Math.round(stored[from % SIDE][from / SIDE]);
        }
        return new Look(shown);
    }

    /** A value that straddles two cells counts in each by its share, so the grid does not shift with the size. */
    private static double[] means(double[] line) {
        double[] means = new double[SIDE];
        double span = (double) line.length / SIDE;
        for (int cell = 0; cell < SIDE; cell++) {
            double from = cell * span;
            double to = from + span;
            for (int at = (int) from; at < to && at < line.length; at++) {
                means[cell] += line[at] * (Math.min(at + 1, to) - Math.max(at, from)) / span;
            }
        }
        return means;
    }

    private static double[] greys(BufferedImage image, int y) {
        // Java takes grey samples as linear light, and would brighten them on the way to RGB.
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) return storedGreys(image, y);
        int[] pixels = image.getRGB(0, y, image.getWidth(), 1, null, 0, image.getWidth());
        double[] greys = new double[pixels.length];
        for (int x = 0; x < pixels.length; x++) {
            int argb = pixels[x];
            double luma = 0.299 * (argb >> 16 & 0xFF) + 0.587 * (argb >> 8 & 0xFF) + 0.114 * (argb & 0xFF);
            greys[x] = onWhite(luma, (argb >>> 24) / 255.0);
        }
        return greys;
    }

    private static double[] storedGreys(BufferedImage image, int y) {
        ColorModel model = image.getColorModel();
        Raster raster = image.getRaster();
        double white = Math.pow(2, model.getComponentSize(0)) - 1;
        double[] greys = new double[image.getWidth()];
        for (int x = 0; x < greys.length; x++) {
            double alpha = model.hasAlpha() ? raster.getSample(x, y, 1) / white : 1;
            greys[x] = onWhite(255 * raster.getSample(x, y, 0) / white, alpha);
        }
        return greys;
    }

    private static double onWhite(double grey, double alpha) {
        return grey * alpha + 255 * (1 - alpha);
    }
}
