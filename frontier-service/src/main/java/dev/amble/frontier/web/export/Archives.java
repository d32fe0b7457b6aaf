package dev.amble.frontier.web.export;

import dev.amble.common.store.BodyStore;
import dev.amble.common.store.PrunableStore;
import dev.amble.frontier.db.SlowStatements;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.time.Clock;
import org.netpreserve.jwarc.WarcCompression;
import org.netpreserve.jwarc.WarcWriter;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Writes the exports that are made of WARC records. */
@Component
final class Archives {
    private final ExportedCaptures captures;
    private final BodyStore store;
    private final Clock clock;

    /** A run or a job, with its items. */
    record Subject(ExportSnapshot.Scope scope, String name, ExportedItems items) {}

    Archives(JdbcClient sql, SlowStatements slow, BodyStore store, PrunableStore files, Clock clock) {
        this.captures = new ExportedCaptures(sql, slow, files.segments());
        this.store = store;
        this.clock = clock;
    }

    void warc(Subject subject, OutputStream out) throws IOException {
        var export = new WarcExport(store, WarcSink.of(new WarcWriter(out)), subject.name());
        subject.items().forEach(item -> export.add(item, captures.dateOf(item).orElse(item.savedAt())));
    }

    /** With {@code gzip}, each record is compressed on its own, so that a reader can seek to it. */
    void fullWarc(Subject subject, boolean gzip, OutputStream out) throws IOException {
        // Not closed, since that would complete the record of an export that has failed.
        var warc = new WarcWriter(Channels.newChannel(out), gzip ? WarcCompression.GZIP : WarcCompression.NONE);
        write(subject, WarcSink.of(warc));
    }

    void wacz(Subject subject, OutputStream out) throws IOException {
        try (var wacz = new WaczExport(out, subject.name())) {
            write(subject, wacz);
            wacz.finish(clock.instant());
        }
    }

    /** Items that have no capture, as those of older runs, follow as {@code resource} records. */
    private void write(Subject subject, WarcSink sink) throws IOException {
        var resources = new WarcExport(store, sink, subject.name());
        captures.forEach(subject.scope(), subject.name(), new FullWarcExport(captures, store, sink, resources)::add);
        subject.items().forEach(item -> {
            if (captures.dateOf(item).isEmpty()) resources.add(item, item.savedAt());
        });
    }
}
