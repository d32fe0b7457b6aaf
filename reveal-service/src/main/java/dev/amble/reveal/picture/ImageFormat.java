package dev.amble.reveal.picture;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;

/** The raster formats that count as pictures. */
enum ImageFormat {
    JPEG(FileType.Jpeg, "image/jpeg", "jpg", 64),
    PNG(FileType.Png, "image/png", "png", 64),
    GIF(FileType.Gif, "image/gif", "gif", 16),
    WEBP(FileType.WebP, "image/webp", "webp", 6),
    BMP(FileType.Bmp, "image/bmp", "bmp", 16),
    TIFF(FileType.Tiff, "image/tiff", "tif", 16),
    AVIF(FileType.Avif, "image/avif", "avif", 0),
    HEIC(FileType.Heif, "image/heic", "heic", 0),
    ICO(FileType.Ico, "image/x-icon", "ico", 0);

    private static final int LONGEST_SIDE = 100_000;

    final FileType type;
    final String mediaType;
    final String extension;

    /**
     * The largest size to decode. The JPEG and PNG decoders stream, WebP's buffers everything, and 0 means no decoder.
     */
    final int decodedMegapixels;

    ImageFormat(FileType type, String mediaType, String extension, int decodedMegapixels) {
        this.type = type;
        this.mediaType = mediaType;
        this.extension = extension;
        this.decodedMegapixels = decodedMegapixels;
    }

    /** Even a decoder that streams holds a few whole rows. */
    boolean decodes(PixelSize size) {
        return decodedMegapixels > 0
                && size.pixels() / 1_000_000 <= decodedMegapixels
                && Math.max(size.width(), size.height()) <= LONGEST_SIDE;
    }

    static Optional<ImageFormat> of(Bytes file) throws IOException {
        try (var bytes = new BufferedInputStream(file.open())) {
            FileType type = FileTypeDetector.detectFileType(bytes);
            return Stream.of(values()).filter(format -> format.type == type).findFirst();
        }
    }
}
