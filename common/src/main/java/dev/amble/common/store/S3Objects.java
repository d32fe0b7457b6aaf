package dev.amble.common.store;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.BucketAlreadyOwnedByYouException;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;

/** The objects below a store's prefix, by their paths from there. Errors are {@link StoreException}s. */
final class S3Objects implements AutoCloseable {
    private static final Pattern LOCATION = Pattern.compile("s3://([a-z0-9][a-z0-9.-]+[a-z0-9])(?:/+(.*?)/*)?");
    private static final int RANGE_NOT_SATISFIABLE = 416;

    private static final int LARGEST_SINGLE_UPLOAD = 128 << 20;
    private static final int UPLOADED_PART = 16 << 20;

    private final S3Client s3;
    private final String location;
    private final String bucket;
    private final String prefix;

    S3Objects(String location, Supplier<S3Client> client) {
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

    /** Makes the bucket if it is missing. */
    void put(String path, RequestBody content) {
        Runnable upload = () -> s3.putObject(put -> put.bucket(bucket).key(prefix + path), content);
        try {
            try {
                upload.run();
            } catch (NoSuchBucketException e) {
                makeBucket();
                upload.run();
            }
        } catch (SdkException | UncheckedIOException e) {
            throw fault(e);
        }
    }

    void put(String path, TemporaryCopy copy) {
        long size = copy.body().size();
        if (size > LARGEST_SINGLE_UPLOAD) {
            putInParts(path, copy.read());
        } else {
            ContentStreamProvider bytes = () -> CloseShieldInputStream.wrap(copy.read());
            put(path, RequestBody.fromContentProvider(bytes, size, "application/octet-stream"));
        }
    }

    /** For an object that could not be sent within one request's time limit. */
    void putInParts(String path, InputStream bytes) {
        String key = prefix + path;
        try {
            String upload = s3.createMultipartUpload(
                            start -> start.bucket(bucket).key(key))
                    .uploadId();
            try {
                List<CompletedPart> parts = uploadParts(key, upload, bytes);
                s3.completeMultipartUpload(
                        end -> end.bucket(bucket).key(key).uploadId(upload).multipartUpload(all -> all.parts(parts)));
            } catch (IOException | RuntimeException e) {
                s3.abortMultipartUpload(abort -> abort.bucket(bucket).key(key).uploadId(upload));
                throw e;
            }
        } catch (IOException | SdkException e) {
            throw fault(e);
        }
    }

    /**
     * Empty if there is no such object, or it ends before the range begins.
     *
     * @param range the value of a Range header
     * @param leastLength that must arrive if the server names no length
     */
    Optional<InputStream> get(String path, @Nullable String range, long leastLength) {
        try {
            var object =
                    s3.getObject(get -> get.bucket(bucket).key(prefix + path).range(range));
            long length = requireNonNullElse(object.response().contentLength(), leastLength);
            return Optional.of(new S3Download(object, length, this::fault));
        } catch (NoSuchKeyException e) {
            return Optional.empty();
        } catch (SdkException e) {
            if (e instanceof S3Exception refusal && refusal.statusCode() == RANGE_NOT_SATISFIABLE) {
                return Optional.empty();
            }
            throw fault(e);
        }
    }

    Optional<HeadObjectResponse> head(String path) {
        try {
            return Optional.of(s3.headObject(head -> head.bucket(bucket).key(prefix + path)));
        } catch (NoSuchKeyException e) {
            return Optional.empty();
        } catch (SdkException e) {
            throw fault(e);
        }
    }

    void forEach(String folder, BiConsumer<String, S3Object> each) {
        unlessAbsent(() -> s3.listObjectsV2Paginator(list -> list.bucket(bucket).prefix(prefix + folder))
                .contents()
                .forEach(object -> each.accept(object.key().substring(prefix.length()), object)));
    }

    /** Like {@link #delete}, does nothing if there is no such object. */
    void move(String from, String to) {
        if (head(from).isEmpty()) return; // servers differ in how a copy reports no source
        unlessAbsent(() -> {
            s3.copyObject(copy -> copy.sourceBucket(bucket)
                    .sourceKey(prefix + from)
                    .destinationBucket(bucket)
                    .destinationKey(prefix + to));
            delete(from);
        });
    }

    void delete(String path) {
        unlessAbsent(() -> s3.deleteObject(delete -> delete.bucket(bucket).key(prefix + path)));
    }

    String address(String path) {
        return "s3://" + bucket + "/" + prefix + path;
    }

    StoreException fault(Exception cause) {
        return new StoreException("cannot use the body store " + location + ": " + S3Faults.explain(cause), cause);
    }

    @Override
    public void close() {
        s3.close();
    }

    private List<CompletedPart> uploadParts(String key, String upload, InputStream bytes) throws IOException {
        List<CompletedPart> parts = new ArrayList<>();
        byte[] buffer = new byte[UPLOADED_PART];
        for (int read; (read = bytes.readNBytes(buffer, 0, buffer.length)) > 0; ) {
            int number = parts.size() + 1;
            var content = RequestBody.fromInputStream(new ByteArrayInputStream(buffer, 0, read), read);
            String tag = s3.uploadPart(
                            part -> part.bucket(bucket)
                                    .key(key)
                                    .uploadId(upload)
                                    .partNumber(number),
                            content)
                    .eTag();
            parts.add(CompletedPart.builder().partNumber(number).eTag(tag).build());
        }
        return parts;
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

    private void unlessAbsent(Runnable calls) {
        try {
            calls.run();
        } catch (SdkException e) {
            if (!(e instanceof NoSuchKeyException || e instanceof NoSuchBucketException)) throw fault(e);
        }
    }
}
