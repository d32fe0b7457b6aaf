package dev.amble.reveal.picture;

import java.io.IOException;
import java.util.Optional;

/**
 * What a file says of its stored size and its rotation. Only those fields are read, in constant memory: a reader of all
 * metadata allocates whatever a chunk claims to hold, and inflates its texts and profiles.
 */
record Header(Size stored, Orientation orientation) {
    private static final Size NONE = new Size(0, 0);

    /** Nothing where the header is beyond reading, which does not yet condemn the pixels. */
    static Optional<Header> of(Format format, Bytes file, long length) throws IOException {
        var cursor = new Cursor(file.open(), length);
        try (cursor) {
            return Optional.of(read(format, cursor)).filter(header -> header.stored.real());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Header read(Format format, Cursor file) throws IOException {
        return switch (format) {
            case JPEG -> jpeg(file);
            case PNG -> png(file);
            case GIF -> new Header(file.littleEndian(true).at(6).size(2), Orientation.UPRIGHT);
            case WEBP -> webp(file.littleEndian(true));
            case BMP -> new Header(bmp(file.littleEndian(true)), Orientation.UPRIGHT);
            case TIFF -> Tiff.header(file);
            case AVIF, HEIC -> Heif.header(file);
            case ICO -> new Header(ico(file.littleEndian(true)), Orientation.UPRIGHT);
        };
    }

    /** ITU-T T.81, B.1: segments up to the first scan. Like decoders, it passes over stray bytes between them. */
    private static Header jpeg(Cursor file) throws IOException {
        Size size = NONE;
        Optional<Orientation> orientation = Optional.empty();
        for (int before = 0; ; ) {
            int marker = file.integer(1);
            boolean segment = before == 0xFF && marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
            before = marker;
            if (!segment) continue;
            if (marker == 0xDA || marker == 0xD9) return new Header(size, orientation.orElse(Orientation.UPRIGHT));
            long end = file.position() + file.number(2);
            if (marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
                int height = file.skip(1).integer(2);
                size = size.orLarger(new Size(file.integer(2), height));
            } else if (marker == 0xE1 && orientation.isEmpty()) {
                orientation = Tiff.orientation(file, end);
            }
            file.at(end);
        }
    }

    /** PNG, 5.3: chunks up to IEND. */
    private static Header png(Cursor file) throws IOException {
        Size size = NONE;
        Optional<Orientation> orientation = Optional.empty();
        for (long next = 8; ; ) {
            long length = file.at(next).number(4);
            String name = file.name();
            next = file.position() + length + 4;
            if (name.equals("IEND")) return new Header(size, orientation.orElse(Orientation.UPRIGHT));
            if (name.equals("IHDR")) size = size.orLarger(file.size(4));
            if (name.equals("eXIf") && orientation.isEmpty()) orientation = Tiff.orientation(file, next - 4);
        }
    }

    /** RFC 9649, 2.4. A frame that claims more than the canvas counts, because a decoder would believe it. */
    private static Header webp(Cursor file) throws IOException {
        Size size = NONE;
        Optional<Orientation> orientation = Optional.empty();
        long end = Math.min(file.at(4).number(4) + 8, file.length());
        for (long next = 12; next + 8 <= end; ) {
            String name = file.at(next).name();
            long length = file.number(4);
            long stop = file.position() + length;
            if (stop > file.length()) throw new IOException("a chunk is cut short");
            next = name.equals("ANMF") ? file.position() + 16 : stop + length % 2;
            if (name.equals("EXIF") && orientation.isEmpty()) orientation = Tiff.orientation(file, stop);
            size = size.orLarger(webpChunk(name, file));
        }
        return new Header(size, orientation.orElse(Orientation.UPRIGHT));
    }

    private static Size webpChunk(String name, Cursor file) throws IOException {
        return switch (name) {
            case "VP8X" -> new Size(file.skip(4).integer(3) + 1, file.integer(3) + 1);
            case "ANMF" -> new Size(file.skip(6).integer(3) + 1, file.integer(3) + 1);
            case "VP8 " -> new Size(file.skip(6).integer(2) & 0x3FFF, file.integer(2) & 0x3FFF);
            case "VP8L" -> {
                int bits = file.skip(1).integer(4);
                yield new Size((bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1);
            }
            default -> NONE;
        };
    }

    /** The oldest header has 12 bytes and short sides. A bitmap that is stored top down has a negative height. */
    private static Size bmp(Cursor file) throws IOException {
        long header = file.at(14).number(4);
        if (header < 12 || header > 124) return NONE;
        Size size = file.size(header == 12 ? 2 : 4);
        return new Size(size.width(), Math.abs(size.height()));
    }

    /** That of its largest picture. An icon writes 256 as 0. */
    private static Size ico(Cursor file) throws IOException {
        Size size = NONE;
        for (int left = file.at(4).integer(2); left > 0; left--) {
            size = size.orLarger(new Size(((file.integer(1) - 1) & 0xFF) + 1, ((file.integer(1) - 1) & 0xFF) + 1));
            file.skip(14);
        }
        return size;
    }
}
