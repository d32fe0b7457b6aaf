package dev.amble.reveal.picture;

import java.io.IOException;
import java.util.Optional;

/**
 * An image's stored size and rotation, read in constant memory. A general metadata reader would allocate whatever a
 * chunk claims to hold, and inflate its texts and profiles.
 */
record ImageHeader(PixelSize stored, Orientation orientation) {
    private static final PixelSize NONE = new PixelSize(0, 0);

    /** Empty if the header is unreadable. The pixels may still decode. */
    static Optional<ImageHeader> of(ImageFormat format, Bytes file, long length) throws IOException {
        var cursor = new ByteCursor(file.open(), length);
        try (cursor) {
            return Optional.of(read(format, cursor)).filter(header -> header.stored.real());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static ImageHeader read(ImageFormat format, ByteCursor file) throws IOException {
        return switch (format) {
            case JPEG -> jpeg(file);
            case PNG -> png(file);
            case GIF -> new ImageHeader(file.littleEndian(true).at(6).size(2), Orientation.UPRIGHT);
            case WEBP -> webp(file.littleEndian(true));
            case BMP -> new ImageHeader(bmp(file.littleEndian(true)), Orientation.UPRIGHT);
            case TIFF -> TiffHeader.header(file);
            case AVIF, HEIC -> HeifHeader.header(file);
            case ICO -> new ImageHeader(ico(file.littleEndian(true)), Orientation.UPRIGHT);
        };
    }

    /** ITU-T T.81, B.1: segments up to the first scan. Like decoders, it passes over stray bytes between them. */
    private static ImageHeader jpeg(ByteCursor file) throws IOException {
        PixelSize size = NONE;
        Optional<Orientation> orientation = Optional.empty();
        for (int before = 0; ; ) {
            int marker = file.integer(1);
            boolean segment = before == 0xFF && marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
            before = marker;
            if (!segment) continue;
            if (marker == 0xDA || marker == 0xD9) return new ImageHeader(size, orientation.orElse(Orientation.UPRIGHT));
            long end = file.position() + file.number(2);
            if (marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
                int height = file.skip(1).integer(2);
                size = size.orLarger(new PixelSize(file.integer(2), height));
            } else if (marker == 0xE1 && orientation.isEmpty()) {
                orientation = TiffHeader.orientation(file, end);
            }
            file.at(end);
        }
    }

    /** PNG, 5.3: chunks up to IEND. */
    private static ImageHeader png(ByteCursor file) throws IOException {
        PixelSize size = NONE;
        Optional<Orientation> orientation = Optional.empty();
        for (long next = 8; ; ) {
            long length = file.at(next).number(4);
            String name = file.name();
            next = file.position() + length + 4;
            if (name.equals("IEND")) return new ImageHeader(size, orientation.orElse(Orientation.UPRIGHT));
            if (name.equals("IHDR")) size = size.orLarger(file.size(4));
            if (name.equals("eXIf") && orientation.isEmpty()) orientation = TiffHeader.orientation(file, next - 4);
        }
    }

    /** RFC 9649, 2.4. A frame that claims more than the canvas counts, because a decoder would believe it. */
    private static ImageHeader webp(ByteCursor file) throws IOException {
        PixelSize size = NONE;
        Optional<Orientation> orientation = Optional.empty();
        long end = Math.min(file.at(4).number(4) + 8, file.length());
        for (long next = 12; next + 8 <= end; ) {
            String name = file.at(next).name();
            long length = file.number(4);
            long stop = file.position() + length;
            if (stop > file.length()) throw new IOException("a chunk is cut short");
            next = name.equals("ANMF") ? file.position() + 16 : stop + length % 2;
            if (name.equals("EXIF") && orientation.isEmpty()) orientation = TiffHeader.orientation(file, stop);
            size = size.orLarger(webpChunk(name, file));
        }
        return new ImageHeader(size, orientation.orElse(Orientation.UPRIGHT));
    }

    private static PixelSize webpChunk(String name, ByteCursor file) throws IOException {
        return switch (name) {
            case "VP8X" -> new PixelSize(file.skip(4).integer(3) + 1, file.integer(3) + 1);
            case "ANMF" -> new PixelSize(file.skip(6).integer(3) + 1, file.integer(3) + 1);
            case "VP8 " -> new PixelSize(file.skip(6).integer(2) & 0x3FFF, file.integer(2) & 0x3FFF);
            case "VP8L" -> {
                int bits = file.skip(1).integer(4);
                yield new PixelSize((bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1);
            }
            default -> NONE;
        };
    }

    /** The oldest header has 12 bytes and 16-bit sizes. A bitmap that is stored top down has a negative height. */
    private static PixelSize bmp(ByteCursor file) throws IOException {
        long header = file.at(14).number(4);
        if (header < 12 || header > 124) return NONE;
        PixelSize size = file.size(header == 12 ? 2 : 4);
        return new PixelSize(size.width(), Math.abs(size.height()));
    }

    /** The size of the icon's largest picture. 0 stands for 256. */
    private static PixelSize ico(ByteCursor file) throws IOException {
        PixelSize size = NONE;
        for (int left = file.at(4).integer(2); left > 0; left--) {
            size = size.orLarger(new PixelSize(((file.integer(1) - 1) & 0xFF) + 1, ((file.integer(1) - 1) & 0xFF) + 1));
            file.skip(14);
        }
        return size;
    }
}
