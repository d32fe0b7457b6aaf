package dev.amble.common.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.NullInputStream;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.S3Object;

/** A body store on S3, with the same layout as a {@link FolderStore}, so that either can be copied into the other. */
final class S3Store implements PrunableStore, AutoCloseable {
    private static final String PROBE = "probe";

    private final S3Objects objects;
    private final S3Segments segments;

    S3Store(String location, Supplier<S3Client> client) {
        objects = new S3Objects(location, client);
        segments = new S3Segments(objects);
    }

    static PrunableStore at(String location) {
        return new S3Store(location, S3Clients::fromEnvironment);
    }

    @Override
    public BodyRef put(InputStream bytes) throws IOException {
        try (StagedBody staged = stage(bytes)) {
            staged.commit();
            return staged.ref();
        }
    }

    /** The key is the hash, so the bytes wait in a temporary file until the last of them has been seen. */
    @Override
    public StagedBody stage(InputStream bytes) throws IOException {
        var copy = TemporaryCopy.of(bytes);
        String path = kept(copy.body().sha256());
        return StagedBody.of(copy.body(), () -> objects.put(path, copy), () -> IOUtils.closeQuietly(copy));
    }

    /** Every service writes the same object, and needs no right to delete it. */
    @Override
    public void check(long bytes) {
        try (var copy = TemporaryCopy.of(new NullInputStream(bytes))) {
            objects.put(PROBE, copy);
            if (objects.head(PROBE).isEmpty()) throw new NoSuchFileException(objects.address(PROBE));
        } catch (IOException e) {
            throw objects.fault(e);
        }
    }

    @Override
    public InputStream open(BodyRef body) throws IOException {
        String kept = kept(body.sha256());
        // The third attempt finds a body that was restored between the first two.
        for (String path : List.of(kept, aside(body.sha256()), kept)) {
            Optional<InputStream> bytes = objects.get(path, null, body.size());
            if (bytes.isPresent()) return bytes.get();
        }
        throw new NoSuchFileException(objects.address(kept));
    }

    @Override
    public long freeBytes() {
        return Long.MAX_VALUE;
    }

    @Override
    public void list(Shelf shelf, Instant writtenBefore, Consumer<String> each) {
        forEachBody(shelf, (sha256, object) -> {
            if (object.lastModified().isBefore(writtenBefore)) each.accept(sha256);
        });
    }

    @Override
    public Optional<Instant> writtenAt(Shelf shelf, String sha256) {
        return objects.head(pathOf(shelf, sha256)).map(HeadObjectResponse::lastModified);
    }

    @Override
    public void measure(LongConsumer each) {
        for (Shelf shelf : Shelf.values()) forEachBody(shelf, (sha256, object) -> each.accept(object.size()));
    }

    @Override
    public SegmentStore segments() {
        return segments;
    }

    @Override
    public DownloadStore downloads() {
        return new S3Downloads(objects);
    }

    @Override
    public void setAside(String sha256) {
        objects.move(kept(sha256), aside(sha256));
    }

    @Override
    public void restore(String sha256) {
        objects.move(aside(sha256), kept(sha256));
    }

    @Override
    public void discard(String sha256) {
        objects.delete(aside(sha256));
    }

    /** An upload in one request leaves nothing behind. One in parts is left to the bucket's lifecycle rule. */
    @Override
    public void removePartials(Instant writtenBefore) {}

    @Override
    public void close() {
        objects.close();
    }

    private void forEachBody(Shelf shelf, BiConsumer<String, S3Object> each) {
        objects.forEach(shelf == Shelf.ASIDE ? aside("") : "", (path, object) -> {
            String name = path.substring(path.lastIndexOf('/') + 1);
            // Another store may lie below this one's prefix.
            if (BodyRef.isHash(name) && path.equals(pathOf(shelf, name))) each.accept(name, object);
        });
    }

    private static String pathOf(Shelf shelf, String sha256) {
        return shelf == Shelf.ASIDE ? aside(sha256) : kept(sha256);
    }

    static String kept(String sha256) {
        return sha256.substring(0, 2) + "/" + sha256;
    }

    private static String aside(String sha256) {
        return "aside/" + sha256;
    }
}
