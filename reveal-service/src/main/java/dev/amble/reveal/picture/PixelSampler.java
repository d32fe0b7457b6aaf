package dev.amble.reveal.picture;

import dev.amble.common.message.Look;
import dev.amble.common.store.StoreException;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes a subsample of an image's pixels. */
final class PixelSampler implements AutoCloseable {
    /** Sixteen samples across each fingerprint cell average out the aliasing of plain subsampling. */
    private static final int SAMPLES = Look.SIDE * 16;

    /** From this size on, a progressive JPEG's first scan (one mean per 8 pixels) is detailed enough. */
    private static final int COARSE_FROM = 1024;

    /** Encoders write about ten. Each scan costs a pass over all pixels, yet takes only a few bytes in the file. */
    private static final int MOST_SCANS = 32;

    private static final int WEBP_BYTES_A_PIXEL = 14;
    private static final int DEEPEST_PIXEL = 128;
    private static final int LARGEST_TILE = 48 * 1024 * 1024;

    /** Shared by all threads: a progressive JPEG holds several bytes for each pixel, however few are kept. */
    private static final Semaphore MEGAPIXELS = new Semaphore(64, true);

    private final ImageFormat format;
    private final InputStream bytes;
    private final ImageInputStream input;
    private final ImageReader reader;
    private final boolean known;
    private boolean cutShort;

    PixelSampler(ImageFormat format, Bytes file, long length) throws IOException {
        Budget.hold(2 * length);
        this.format = format;
        reader = ImageIO.getImageReadersByFormatName(format.extension).next();
        bytes = file.open();
        input = new MemoryCacheImageInputStream(bytes) {
            /** Lets a decoder refuse a part that claims to be longer than the file, before it makes room for it. */
            @Override
            public long length() {
                return length;
            }
        };
        known = reader.getOriginatingProvider().canDecodeInput(input);
        reader.setInput(input, true, true);
        reader.addIIOReadWarningListener((source, warning) -> cutShort |= warning.startsWith("Truncated File"));
    }

    PixelSize size() throws IOException {
        return new PixelSize(reader.getWidth(0), reader.getHeight(0));
    }

    /**
     * Empty if the picture is too large, in CMYK, or of a variant that the decoder does not know.
     *
     * @throws EOFException if the file is truncated
     */
    Optional<BufferedImage> sample() throws IOException {
        Optional<BufferedImage> sample = Optional.empty();
        try {
            if (known) sample = sample(size());
        } catch (IOException | RuntimeException e) {
            if (e instanceof StoreException outage) throw outage;
            if (e instanceof OverLimitException refusal) throw refusal;
            // The GIF decoder runs off the end of its input without saying so.
            cutShort |= e instanceof EOFException
                    || e.getCause() instanceof EOFException
                    || (format == ImageFormat.GIF && input.read() < 0);
        }
        if (cutShort) throw new EOFException();
        return sample;
    }

    private Optional<BufferedImage> sample(PixelSize size) throws IOException {
        PixelSize largest = size.orLarger(new PixelSize(reader.getTileWidth(0), reader.getTileHeight(0)));
        if (!format.decodes(size) || !format.decodes(largest)) return Optional.empty();
        long megapixels = largest.pixels() / 1_000_000;
        if (format == ImageFormat.WEBP) Budget.hold(WEBP_BYTES_A_PIXEL * largest.pixels());
        if (format == ImageFormat.TIFF && !holdsTile()) return Optional.empty();
        int across = Math.max(1, size.width() / SAMPLES);
        int down = Math.max(1, size.height() / SAMPLES);
        ImageReadParam subsampled = reader.getDefaultReadParam();
        subsampled.setSourceSubsampling(across, down, across / 2, down / 2);
        if (format == ImageFormat.JPEG) {
            subsampled.setSourceProgressivePasses(
                    0, Math.min(size.width(), size.height()) >= COARSE_FROM ? 1 : MOST_SCANS);
        }
        int share = (int) (megapixels * 64 / format.decodedMegapixels);
        MEGAPIXELS.acquireUninterruptibly(share);
        try {
            // Without a colour profile, CMYK comes out in greys that no RGB copy has.
            return Optional.of(reader.read(0, subsampled))
                    .filter(image -> image.getColorModel().getNumColorComponents() <= 3);
        } finally {
            MEGAPIXELS.release(share);
        }
    }

    /** A strip or tile is decompressed whole, at any bit depth, and may cover the entire picture. */
    private boolean holdsTile() throws IOException {
        long bits = IntStream.of(reader.getRawImageType(0).getSampleModel().getSampleSize())
                .sum();
        long tileBytes = (long) reader.getTileWidth(0) * reader.getTileHeight(0) * bits / 8;
        if (bits > DEEPEST_PIXEL || tileBytes > LARGEST_TILE) return false;
        Budget.hold(2 * tileBytes);
        return true;
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        try (bytes) {
            input.close();
        }
    }
}
