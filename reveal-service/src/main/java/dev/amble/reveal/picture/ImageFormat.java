package dev.amble.reveal.picture;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import dev.amble.common.media.FileFormat;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;

/** The raster formats that count as pictures. */
enum ImageFormat {
    JPEG(FileType.Jpeg, FileFormat.JPEG, 64),
    PNG(FileType.Png, FileFormat.PNG, 64),
    GIF(FileType.Gif, FileFormat.GIF, 16),
    WEBP(FileType.WebP, FileFormat.WEBP, 6),
    BMP(FileType.Bmp, FileFormat.BMP, 16),
    TIFF(FileType.Tiff, FileFormat.TIFF, 16),
    AVIF(FileType.Avif, FileFormat.AVIF, 0),
    HEIC(FileType.Heif, FileFormat.HEIC, 0),
    ICO(FileType.Ico, FileFormat.ICO, 0);

    private static final int LONGEST_SIDE = 100_000;

    final FileType type;
    final String mediaType;
    final String extension;

    /**
     * The largest size to decode. The JPEG and PNG decoders stream, WebP's buffers everything, and 0 means no decoder.
     */
    final int decodedMegapixels;

    ImageFormat(FileType type, FileFormat format, int decodedMegapixels) {
        this.type = type;
        this.mediaType = format.mediaType();
        this.extension = format.extensions().get(0);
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
