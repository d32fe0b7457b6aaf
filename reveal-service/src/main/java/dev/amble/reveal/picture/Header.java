package dev.amble.reveal.picture;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.bmp.BmpHeaderDirectory;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.gif.GifHeaderDirectory;
import com.drew.metadata.heif.HeifDirectory;
import com.drew.metadata.ico.IcoDirectory;
import com.drew.metadata.jpeg.JpegDirectory;
import com.drew.metadata.png.PngDirectory;
import com.drew.metadata.webp.WebpDirectory;
import dev.amble.common.store.StoreException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a file's metadata says of its stored size and its rotation. */
record Header(Size stored, Orientation orientation) {
    /** Nothing where the metadata is beyond reading, which does not yet condemn the pixels. */
    static Optional<Header> of(Format format, Bytes file, long length) throws IOException {
        try (var bytes = new BufferedInputStream(file.open())) {
            Metadata metadata = ImageMetadataReader.readMetadata(bytes, length, format.type);
            return size(format, metadata).map(size -> new Header(size, orientation(format, metadata)));
        } catch (ImageProcessingException | IOException | RuntimeException e) {
            if (e instanceof StoreException outage) throw outage;
            return Optional.empty();
        }
    }

    private static Optional<Size> size(Format format, Metadata all) {
        return switch (format) {
            case JPEG ->
                largest(all, JpegDirectory.class, JpegDirectory.TAG_IMAGE_WIDTH, JpegDirectory.TAG_IMAGE_HEIGHT);
            case PNG -> largest(all, PngDirectory.class, PngDirectory.TAG_IMAGE_WIDTH, PngDirectory.TAG_IMAGE_HEIGHT);
            case GIF ->
                largest(
                        all,
                        GifHeaderDirectory.class,
                        GifHeaderDirectory.TAG_IMAGE_WIDTH,
                        GifHeaderDirectory.TAG_IMAGE_HEIGHT);
            case WEBP ->
                largest(all, WebpDirectory.class, WebpDirectory.TAG_IMAGE_WIDTH, WebpDirectory.TAG_IMAGE_HEIGHT);
            case BMP ->
                largest(
                        all,
                        BmpHeaderDirectory.class,
                        BmpHeaderDirectory.TAG_IMAGE_WIDTH,
                        BmpHeaderDirectory.TAG_IMAGE_HEIGHT);
            case TIFF ->
                largest(
                        all,
                        ExifIFD0Directory.class,
                        ExifIFD0Directory.TAG_IMAGE_WIDTH,
                        ExifIFD0Directory.TAG_IMAGE_HEIGHT);
            case AVIF, HEIC ->
                largest(all, HeifDirectory.class, HeifDirectory.TAG_IMAGE_WIDTH, HeifDirectory.TAG_IMAGE_HEIGHT);
            case ICO -> largest(all, IcoDirectory.class, IcoDirectory.TAG_IMAGE_WIDTH, IcoDirectory.TAG_IMAGE_HEIGHT);
        };
    }

    private static Optional<Size> largest(Metadata all, Class<? extends Directory> kind, int widthTag, int heightTag) {
        return all.getDirectoriesOfType(kind).stream()
                .map(directory -> new Size(side(directory, widthTag), side(directory, heightTag)))
                .filter(Size::real)
                .max(Comparator.comparingLong(Size::pixels));
    }

    /** An icon writes 256 as 0, and a bitmap that is stored top down has a negative height. */
    private static int side(Directory directory, int tag) {
        Integer side = directory.getInteger(tag);
        if (side == null) return 0;
        return side == 0 && directory instanceof IcoDirectory ? 256 : Math.abs(side);
    }

    /** A HEIF file is turned by its own property, in quarter turns anticlockwise, whatever its EXIF says. */
    private static Orientation orientation(Format format, Metadata all) {
        if (format == Format.AVIF || format == Format.HEIC) {
            int turns = first(all, HeifDirectory.class, HeifDirectory.TAG_IMAGE_ROTATION, 0);
            return new Orientation(List.of(1, 8, 3, 6).get(turns & 3));
        }
        return new Orientation(first(all, ExifIFD0Directory.class, ExifIFD0Directory.TAG_ORIENTATION, 1));
    }

    private static int first(Metadata all, Class<? extends Directory> kind, int tag, int otherwise) {
        return all.getDirectoriesOfType(kind).stream()
                .flatMap(directory -> Stream.ofNullable(directory.getInteger(tag)))
                .findFirst()
                .orElse(otherwise);
    }
}
