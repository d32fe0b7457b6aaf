package dev.amble.cli.demo;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Ridges under a low sun, the same at any size. It is painted pixel by pixel and saved as PNG, for which a JRE needs
 * no display and no fonts.
 *
 * @param sky the colour overhead, as 0xRRGGBB
 * @param glow the colour at the horizon
 * @param land the colour of the nearest ridge
 */
record DemoPicture(String title, int sky, int glow, int land) {
    private static final int RIDGES = 5;
    private static final int OCTAVES = 6;

    String slug() {
        return title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    byte[] png(int width, int height) throws IOException {
        var random = new Random(title.hashCode());
        double sunX = width * random.nextDouble(0.15, 0.85);
        double sunY = height * random.nextDouble(0.16, 0.34);
        double sunRadius = height * random.nextDouble(0.05, 0.1);
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new int[width * height];
        int sun = blend(glow, 0xffffff, 0.75);
        for (int i = 0; i < pixels.length; i++) {
            int y = i / width;
            double dx = i % width - sunX;
            double fromSun = Math.sqrt(dx * dx + (y - sunY) * (y - sunY)) - sunRadius;
            double halo = 0.5 * sunRadius / (sunRadius + Math.abs(fromSun));
            pixels[i] = blend(blend(sky, glow, y / (0.6 * height)), sun, Math.max(halo, 0.5 - fromSun));
        }
        for (int ridge = 1; ridge <= RIDGES; ridge++) {
            paintRidge(pixels, width, height, (double) ridge / RIDGES, random);
        }
        picture.getRaster().setDataElements(0, 0, width, height, pixels);
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture, "png", out);
        }
        return bytes.toByteArray();
    }

    /** The nearer a ridge, the lower and darker it is. Mist gathers at its foot. */
    private void paintRidge(int[] pixels, int width, int height, double nearness, Random random) {
        double[] phases = random.doubles(OCTAVES, 0, 2 * Math.PI).toArray();
        double waves = random.nextDouble(3, 8);
        int colour = blend(blend(glow, sky, 0.35), land, nearness);
        for (int x = 0; x < width; x++) {
            double crest = height * (0.36 + 0.48 * nearness);
            for (int octave = 0; octave < OCTAVES; octave++) {
                double scale = Math.pow(2.1, octave);
                crest += height * 0.07 / scale * Math.sin(phases[octave] + waves * scale * x / width);
            }
            for (int y = (int) crest; y < height; y++) {
                int misty = blend(colour, glow, (1 - nearness) * (y - crest) / (0.5 * height));
                pixels[y * width + x] = blend(pixels[y * width + x], misty, y + 1 - crest);
            }
        }
    }

    private static int blend(int from, int to, double share) {
        double part = Math.max(0, Math.min(1, share));
        int colour = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            colour |= (int) ((from >> shift & 255) * (1 - part) + (to >> shift & 255) * part + 0.5) << shift;
        }
        return colour;
    }
}
