package dev.amble.common.store;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.NullInputStream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.BucketAlreadyOwnedByYouException;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** A body store on S3, with the same layout as a {@link FolderStore}, so that either can be copied into the other. */
final class S3Store implements PrunableStore, AutoCloseable {
    private static final Pattern LOCATION = Pattern.compile("s3://([a-z0-9][a-z0-9.-]+[a-z0-9])(?:/+(.*?)/*)?");

    private final S3Client s3;
    private final String location;
    private final String bucket;
    private final String prefix;

    S3Store(String location, Supplier<S3Client> client) {
        Matcher parts = LOCATION.matcher(location);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "AMBLE_STORE must read s3://bucket or s3://bucket/prefix, with the bucket in lower case;"
                            + " the server's address belongs in AWS_ENDPOINT_URL_S3");
        }
        String folder = requireNonNullElse(parts.group(2), "");
        this.location = location;
        this.bucket = parts.group(1);
        this.prefix = folder.isEmpty() ? "" : folder + "/";
        this.s3 = client.get();
    }

    static PrunableStore at(String location) {
        return new S3Store(location, S3Clients::fromEnvironment);
    }

    /** The key is the hash, so the bytes wait in a temporary file until the last of them has been seen. */
    @Override
    public BodyRef put(InputStream bytes) throws IOException {
        try (var copy = TemporaryCopy.of(bytes)) {
            upload(copy, kept(copy.body().sha256()));
            return copy.body();
        }
    }

    /** Every service writes the same object, and needs no right to delete it. */
    @Override
    public void check(long bytes) {
        String key = prefix + "probe";
        try (var copy = TemporaryCopy.of(new NullInputStream(bytes))) {
            upload(copy, key);
            calling(() -> s3.headObject(head -> head.bucket(bucket).key(key)));
        } catch (IOException e) {
            throw fault(e);
        }
    }

    @Override
    public InputStream open(BodyRef body) throws IOException {
        String kept = kept(body.sha256());
        // The third attempt finds a body that was restored between the first two.
        for (String key : List.of(kept, aside(body.sha256()), kept)) {
            try {
                var object = s3.getObject(get -> get.bucket(bucket).key(key));
                long length = requireNonNullElse(object.response().contentLength(), body.size());
                return new S3Download(object, length, this::fault);
            } catch (SdkException e) {
                if (!(e instanceof NoSuchKeyException)) throw fault(e);
            }
        }
        throw new NoSuchFileException("s3://" + bucket + "/" + kept);
    }

    @Override
    public long freeBytes() {
        return Long.MAX_VALUE;
    }

    @Override
    public void list(Shelf shelf, Instant writtenBefore, Consumer<String> each) {
        UnaryOperator<String> keyOf = shelf == Shelf.ASIDE ? this::aside : this::kept;
        String under = shelf == Shelf.ASIDE ? aside("") : prefix;
        unlessAbsent(() -> {
            for (var object : s3.listObjectsV2Paginator(
                            list -> list.bucket(bucket).prefix(under))
                    .contents()) {
                String name = object.key().substring(object.key().lastIndexOf('/') + 1);
                // Another store may lie below this one's prefix.
                boolean ours = BodyRef.isHash(name) && object.key().equals(keyOf.apply(name));
                if (ours && object.lastModified().isBefore(writtenBefore)) each.accept(name);
            }
        });
    }

    @Override
    public void setAside(String sha256) {
        move(kept(sha256), aside(sha256));
    }

    @Override
    public void restore(String sha256) {
        move(aside(sha256), kept(sha256));
    }

    @Override
    public void discard(String sha256) {
        unlessAbsent(() -> delete(aside(sha256)));
    }

    /** A body is uploaded in one request, which leaves nothing behind when it fails. */
    @Override
    public void removePartials(Instant writtenBefore) {}

    @Override
    public void close() {
        s3.close();
    }

    private void move(String from, String to) {
        unlessAbsent(() -> {
            s3.headObject(head -> head.bucket(bucket).key(from)); // servers differ in how a copy reports no source
            s3.copyObject(copy -> copy.sourceBucket(bucket)
                    .sourceKey(from)
                    .destinationBucket(bucket)
                    .destinationKey(to));
            delete(from);
        });
    }

    private void delete(String key) {
        s3.deleteObject(delete -> delete.bucket(bucket).key(key));
    }

    private void makeBucket() {
        try {
            s3.createBucket(create -> create.bucket(bucket));
        } catch (S3Exception e) {
            if (e instanceof BucketAlreadyOwnedByYouException) return; // another replica was quicker
            throw new StoreException(
                    "the bucket %s does not exist, and this key cannot make it (%s). Create it, or correct AMBLE_STORE"
                            .formatted(bucket, S3Faults.answer(e)),
                    e);
        }
    }

    private String kept(String sha256) {
        return prefix + sha256.substring(0, 2) + "/" + sha256;
    }

    private String aside(String sha256) {
        return prefix + "aside/" + sha256;
    }

    private void upload(TemporaryCopy copy, String key) {
        var content = RequestBody.fromContentProvider(
                () -> CloseShieldInputStream.wrap(copy.read()), copy.body().size(), "application/octet-stream");
        Runnable upload = () -> s3.putObject(put -> put.bucket(bucket).key(key), content);
        calling(() -> {
            try {
                upload.run();
            } catch (NoSuchBucketException e) {
                makeBucket();
                upload.run();
            }
        });
    }

    private void calling(Runnable calls) {
        try {
            calls.run();
        } catch (SdkException | UncheckedIOException e) {
            throw fault(e);
        }
    }

    private void unlessAbsent(Runnable calls) {
        try {
            calls.run();
        } catch (SdkException e) {
            if (!(e instanceof NoSuchKeyException || e instanceof NoSuchBucketException)) throw fault(e);
        }
    }

    private StoreException fault(Exception cause) {
        return new StoreException("cannot use the body store " + location + ": " + S3Faults.explain(cause), cause);
    }
}
