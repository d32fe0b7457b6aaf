package dev.amble.fetcher.handler;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.media.FileExtensions;
import dev.amble.common.media.FileFormats;
import dev.amble.common.media.FileTypes;
import dev.amble.common.message.Document;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.DownloadStore;
import dev.amble.fetcher.capture.Recording;
import dev.amble.fetcher.download.FileTransfer;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.RequestSender;
import dev.amble.fetcher.wire.body.Bodies;
import dev.amble.fetcher.wire.body.RefusedBodyException;
import dev.amble.fetcher.wire.head.StoredHeads;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Takes the body of one task's answer: whole, as a part of a download, or not at all. */
final class TaskBodies implements RequestSender.BodyConsumer<BodyRef> {
    private final Order.Task task;
    private final Recording recording;
    private final @Nullable FileTransfer transfer;

    /** Without {@code downloads}, every body is taken whole. */
    TaskBodies(Order.Task task, Recording recording, @Nullable DownloadStore downloads) {
        this.task = task;
        this.recording = recording;
        boolean get = task.request().method().equalsIgnoreCase("GET");
        transfer = task.reading() instanceof Reading.Files files && get && downloads != null
                ? new FileTransfer(downloads, Time.system(), files.resume())
                : null;
    }

    okhttp3.Request withRange(okhttp3.Request request) {
        return transfer == null ? request : transfer.withRange(request);
    }

    @Override
    public @Nullable BodyRef keep(int status, InputStream body) throws IOException {
        if (status == 200 && task.reading() instanceof Reading.Files files) refuseUnwanted(files.types());
        if (transfer != null && transfer.receive(recording.head(), body)) return null;
        if (ResponseInterpreter.keepsBody(status)) return recording.receive(body);
        recording.skim(body);
        return null;
    }

    /** Stores the body and the capture, and gives the exchange when they are durable. */
    CompletableFuture<Exchange<BodyRef>> store(Exchange<BodyRef> exchange) {
        return recording.keep(transfer == null ? exchange : transfer.joined(exchange, recording));
    }

    Optional<Outcome> unfinished(Exchange<BodyRef> stored) {
        return transfer == null || stored.trouble() != null ? Optional.empty() : transfer.unfinished();
    }

    /** Saves the site from sending a file that its name already rules out. A page may carry a file's name by mistake. */
    private void refuseUnwanted(FileTypes types) throws IOException {
        Document head =
                DocumentHeaders.of(task.request().url(), BodyRef.EMPTY, StoredHeads.headersOf(recording.head()));
        String extension = FileExtensions.of(requireNonNullElse(head.fileName(), ""));
        if (FileFormats.NOT_PAGES.has(extension) && !types.wants(extension) && !Bodies.isPage(head.contentType())) {
            throw new RefusedBodyException(Cause.FILE_TYPE, FileTypes.refusal(extension));
        }
    }
}
