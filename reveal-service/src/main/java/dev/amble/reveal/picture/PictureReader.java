package dev.amble.reveal.picture;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Look;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures image files. Type and size come from the bytes alone. */
public final class PictureReader {
    /** A decoder may keep the whole file in memory, so a longer one is only measured. */
    private static final int LONGEST_DECODED = 40 * 1024 * 1024;

    private PictureReader() {}

    /**
     * The media type of a raster image that starts with these bytes. BMP is excluded, since text can also start with
     * "BM".
     */
    public static Optional<String> mediaType(byte[] head) {
        try {
            return ImageFormat.of(() -> new ByteArrayInputStream(head))
                    .filter(format -> format != ImageFormat.BMP)
                    .map(format -> format.mediaType);
        } catch (IOException tooShort) {
            return Optional.empty();
        }
    }

    /** Nothing where the file is in no raster format that Amble saves. */
    public static Optional<Finding> raster(Bytes file, long length) throws IOException {
        Optional<ImageFormat> format = ImageFormat.of(file);
        return format.isEmpty() ? Optional.empty() : Optional.of(read(format.get(), file, length));
    }

    public static Finding.Picture drawing(Bytes file) throws IOException {
        PixelSize size = SvgSize.size(file);
        return new Finding.Picture("image/svg+xml", "svg", size.width(), size.height(), null);
    }

    private static Finding read(ImageFormat format, Bytes file, long length) throws IOException {
        Optional<ImageHeader> declared = ImageHeader.of(format, file, length);
        // The decoders of the other formats believe the lengths in a damaged file.
        boolean decodable = declared.map(header -> format.decodes(header.stored()))
                .orElse(format == ImageFormat.JPEG || format == ImageFormat.PNG || format == ImageFormat.GIF);
        if (!decodable || length > LONGEST_DECODED) {
            return declared.<Finding>map(header -> picture(format, header, null))
                    .orElseGet(() -> damaged(format));
        }
        var decoder = new PixelSampler(format, file, length);
        try (decoder) {
            ImageHeader header =
                    declared.isPresent() ? declared.get() : new ImageHeader(decoder.size(), Orientation.UPRIGHT);
            Optional<Look> look = decoder.sample().map(pixels -> PictureFingerprinter.of(pixels, header.orientation()));
            boolean vouchedFor = declared.isPresent() || look.isPresent();
            return vouchedFor ? picture(format, header, look.orElse(null)) : damaged(format);
        } catch (IOException e) {
            return damaged(format);
        }
    }

    private static Finding.Picture picture(ImageFormat format, ImageHeader header, @Nullable Look look) {
        PixelSize shown = header.orientation().shown(header.stored());
        return new Finding.Picture(format.mediaType, format.extension, shown.width(), shown.height(), look);
    }

    private static Finding damaged(ImageFormat format) {
        return new Finding.Unusable("a " + format + " file that is cut short, damaged or of a rare variant", true);
    }
}
