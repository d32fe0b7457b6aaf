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

    /** The type of a raster picture that begins with these bytes. A bitmap's mark, "BM", could also begin a text. */
    public static Optional<String> mediaType(byte[] head) {
        try {
            return Format.of(() -> new ByteArrayInputStream(head))
                    .filter(format -> format != Format.BMP)
                    .map(format -> format.mediaType);
        } catch (IOException tooShort) {
            return Optional.empty();
        }
    }

    /** Nothing where the file is in no raster format that Amble saves. */
    public static Optional<Finding> raster(Bytes file, long length) throws IOException {
        Optional<Format> format = Format.of(file);
        return format.isEmpty() ? Optional.empty() : Optional.of(read(format.get(), file, length));
    }

    public static Finding.Picture drawing(Bytes file) throws IOException {
        Size size = Svg.size(file);
        return new Finding.Picture("image/svg+xml", "svg", size.width(), size.height(), null);
    }

    private static Finding read(Format format, Bytes file, long length) throws IOException {
        Optional<Header> declared = Header.of(format, file, length);
        // The decoders of the other formats believe the lengths in a damaged file.
        boolean decodable = declared.map(header -> format.decodes(header.stored()))
                .orElse(format == Format.JPEG || format == Format.PNG || format == Format.GIF);
        if (!decodable || length > LONGEST_DECODED) {
            return declared.<Finding>map(header -> picture(format, header, null))
                    .orElseGet(() -> damaged(format));
        }
        var decoder = new Decoder(format, file, length);
        try (decoder) {
            Header header = declared.isPresent() ? declared.get() : new Header(decoder.size(), Orientation.UPRIGHT);
            Optional<Look> look = decoder.sample().map(pixels -> Looks.of(pixels, header.orientation()));
            boolean vouchedFor = declared.isPresent() || look.isPresent();
            return vouchedFor ? picture(format, header, look.orElse(null)) : damaged(format);
        } catch (IOException e) {
            return damaged(format);
        }
    }

    private static Finding.Picture picture(Format format, Header header, @Nullable Look look) {
        Size shown = header.orientation().shown(header.stored());
        return new Finding.Picture(format.mediaType, format.extension, shown.width(), shown.height(), look);
    }

    private static Finding damaged(Format format) {
        return new Finding.Unusable("a " + format + " file that is cut short, damaged or of a rare variant", true);
    }
}
