package dev.amble.fetcher.download;

import dev.amble.common.Internal;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.message.Download;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.DownloadStore;
import dev.amble.common.store.StoreException;
import dev.amble.common.text.ByteSizes;
import dev.amble.fetcher.capture.Recording;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.body.RefusedBodyException;
import dev.amble.fetcher.wire.head.StoredHeads;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/** One request for a file that may come in parts: it adds the range, stores the part, and joins the last to the rest. */
@Internal
public final class FileTransfer {
    /** A connection that breaks sooner counts as a failed try. */
    private static final long LEAST_PROGRESS = 64 * 1024;

    private static final int MOST_RESTARTS = 3;
    private static final int PARTS_BEFORE_JUDGING = 50;
    private static final long LEAST_MEAN_PART = 256 * 1024;

    private final DownloadStore store;
    private final Time time;
    private final @Nullable Download earlier;
    private @Nullable Download progress;

    /** @param earlier what former requests of the task have stored */
    public FileTransfer(DownloadStore store, Time time, @Nullable Download earlier) {
        this.store = store;
        this.time = time;
        this.earlier = earlier;
    }

    public okhttp3.Request withRange(okhttp3.Request request) {
        if (earlier == null || earlier.received() == 0) return request;
        return request.newBuilder()
                .header("Range", RangeRules.nextRange(earlier, store.largestPart()))
                .header("If-Range", earlier.validator())
                .removeHeader("If-None-Match")
                .removeHeader("If-Modified-Since")
                .build();
    }

    /** Returns false, having read nothing, for an answer that is not part of a download. */
    public boolean receive(HttpHead head, InputStream body) throws IOException {
        if (earlier != null && earlier.received() > 0 && (head.status() == 206 || head.status() == 416)) {
            if (RangeRules.continues(earlier, head)) {
                store(earlier, body, RangeRules.declaredLength(head), true);
            } else {
                restart(earlier);
            }
            return true;
        }
        if (head.status() != 200) return false;
        if (RangeRules.declaredLength(head) > store.largestFile()) {
            throw refused(Cause.TOO_LARGE, "larger than the " + ByteSizes.text(store.largestFile()) + " that S3 takes");
        }
        int restarts = earlier == null ? 0 : (earlier.received() == 0 ? earlier : earlier.restarted()).restarts();
        Download fresh = RangeRules.begin(head, UUID.randomUUID(), restarts).orElse(null);
        if (fresh == null || restarts > MOST_RESTARTS) return false;
        if (earlier != null) store.discard(earlier.id());
        store(fresh, body, fresh.size(), RangeRules.worthCutting(head, fresh, earlier));
        return true;
    }

    /** Runs after the flight. If the file is now whole, gives the exchange as if it had come in one answer. */
    public Exchange<BodyRef> joined(Exchange<BodyRef> exchange, Recording recording) {
        Download download = progress;
        if (download == null || download.received() < download.size() || exchange.trouble() != null) return exchange;
        try {
            HttpHead head = RangeRules.headOfWhole(download);
            Headers headers = StoredHeads.headersOf(head);
            BodyRef body = recording.receiveJoined(head, () -> store.join(download.id(), download.parts()));
            progress = null;
            return new Exchange<>(200, headers, body, exchange.attempt(), null);
        } catch (IOException partsAreGone) {
            progress = download.restarted();
            return exchange;
        } catch (StoreException e) {
            return recording.notStored(exchange, e);
        }
    }

    /** How the task goes on, if the file is not whole yet. */
    public Optional<Outcome> unfinished() {
        return Optional.ofNullable(progress).map(Outcome.Partial::new);
    }

    private void store(Download download, InputStream body, long declared, boolean mayCut) throws IOException {
        long began = time.nanos();
        long rest = download.size() - download.received();
        long offered = declared < 0 ? rest : Math.min(declared, rest);
        var part = new PartStream(
                body,
                mayCut ? Math.min(offered, store.largestPart()) : offered,
                read -> mayCut
                        && read >= RangeRules.SMALLEST_PART
                        && RangeRules.tooSlow(read, offered, time.nanos() - began));
        long length;
        try {
            length = store.write(download.id(), download.received(), part);
        } catch (NoSuchFileException partsAreGone) {
            restart(download);
            return;
        }
        IOException fault = part.fault().orElse(null);
        if (fault instanceof RefusedBodyException || (fault != null && length < LEAST_PROGRESS)) {
            if (download.received() == 0) store.discard(download.id());
            throw fault;
        }
        Download longer = download.withPart(length, TimeUnit.NANOSECONDS.toMillis(time.nanos() - began));
        int parts = longer.parts().size();
        if (length == 0 || (parts > PARTS_BEFORE_JUDGING && longer.received() / parts < LEAST_MEAN_PART)) {
            throw refused(Cause.NETWORK, "the download keeps breaking off, after " + parts + " parts");
        }
        progress = longer;
    }

    private void restart(Download download) {
        store.discard(download.id());
        progress = download.restarted();
    }

    private static RefusedBodyException refused(Cause cause, String detail) {
        return new RefusedBodyException(cause, detail);
    }
}
