package dev.amble.common.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;

/** Keeps each part of a download as an object of its own. */
record S3Downloads(S3Objects objects) implements DownloadStore {
    private static final String FOLDER = "downloads/";

    /** A part waits in the temporary folder until it is whole. */
    @Override
    public long largestPart() {
        return 128L << 20;
    }

    /** S3 copies no larger object in one request, and retention moves bodies by copying. */
    @Override
    public long largestFile() {
        return 5L << 30;
    }

    @Override
    public long write(UUID id, long offset, InputStream part) throws IOException {
        try (var copy = TemporaryCopy.of(part)) {
            objects.put(pathOf(id, offset, copy.body().size()), copy);
            return copy.body().size();
        }
    }

    @Override
    public StagedBody join(UUID id, List<Long> lengths) throws IOException {
        BodyRef body;
        try (InputStream whole = open(id, lengths)) {
            body = HashingCopy.hash(whole);
        }
        Runnable commit = () -> {
            try (InputStream whole = open(id, lengths)) {
                objects.putInParts(S3Store.kept(body.sha256()), whole);
            } catch (IOException e) {
                throw objects.fault(e);
            }
            discard(id);
        };
        return StagedBody.of(body, commit, () -> {});
    }

    @Override
    public void discard(UUID id) {
        objects.forEach(FOLDER + id + "/", (path, object) -> objects.delete(path));
    }

    @Override
    public void removeAll(Instant writtenBefore) {
        objects.forEach(FOLDER, (path, object) -> {
            if (object.lastModified().isBefore(writtenBefore)) objects.delete(path);
        });
    }

    /** Opens each part only when the one before it has ended. */
    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer
    private InputStream open(UUID id, List<Long> lengths) throws NoSuchFileException {
        List<Supplier<InputStream>> parts = new ArrayList<>();
        long offset = 0;
        for (long length : lengths) {
            String path = pathOf(id, offset, length);
            var gone = new NoSuchFileException(objects.address(path));
            if (objects.head(path).isEmpty()) throw gone;
            parts.add(() -> objects.get(path, null, length).orElseThrow(() -> objects.fault(gone)));
            offset += length;
        }
        Iterator<Supplier<InputStream>> each = parts.iterator();
        return new SequenceInputStream(new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return each.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return each.next().get();
            }
        });
    }

    /** With the length, since two writers of one offset may have stopped at different places. */
    private static String pathOf(UUID id, long offset, long length) {
        return FOLDER + id + "/" + offset + "-" + length;
    }
}
