package dev.amble.reveal.picture;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;

/** The first directory of a TIFF or BigTIFF file, or of the EXIF data in another format (TIFF 6.0, section 2). */
final class TiffHeader {
    private static final int WIDTH = 256;
    private static final int HEIGHT = 257;
    private static final int ORIENTATION = 274;
    private static final int LONGEST_EXIF = 64 * 1024;

    private TiffHeader() {}

    static ImageHeader header(ByteCursor file) throws IOException {
        int order = file.integer(2);
        int version = file.littleEndian(order == 0x4949).integer(2);
        if (version != 42 && version != 43) throw new IOException("not TIFF");
        int word = version == 42 ? 4 : 8;
        file.at(file.at(word).number(word));
        int width = 0;
        int height = 0;
        Orientation orientation = Orientation.UPRIGHT;
        for (long left = file.number(version == 42 ? 2 : 8); left > 0; left--) {
            int tag = file.integer(2);
            int size = switch (file.integer(2)) {
                case 1 -> 1;
                case 3, 8 -> 2;
                case 16 -> word;
                default -> 4;
            };
            int value = file.skip(word).integer(size);
            file.skip(word - size);
            if (tag == WIDTH) width = value;
            if (tag == HEIGHT) height = value;
            if (tag == ORIENTATION) orientation = new Orientation(value);
        }
        return new ImageHeader(new PixelSize(width, height), orientation);
    }

    /**
     * Reads the EXIF data from here to {@code end}. Empty if it is invalid, which does not make the picture damaged.
     */
    static Optional<Orientation> orientation(ByteCursor file, long end) throws IOException {
        byte[] exif = file.take((int) Math.max(0, Math.min(end - file.position(), LONGEST_EXIF)));
        int start = exif.length > 6 && exif[0] == 'E' ? "Exif\0\0".length() : 0;
        int length = exif.length - start;
        try (var data = new ByteCursor(new ByteArrayInputStream(exif, start, length), length)) {
            return Optional.of(header(data).orientation());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
