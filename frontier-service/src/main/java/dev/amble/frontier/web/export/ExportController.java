package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.service.Outages;
import dev.amble.common.store.BodyStore;
import dev.amble.frontier.db.SlowStatements;
import dev.amble.frontier.history.History;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.util.DisconnectedClientHelper;

/** Streams an export. One that is interrupted cannot be taken for a whole one. */
@RestController
final class ExportController {
    private static final Logger LOG = LoggerFactory.getLogger(ExportController.class);

    private final JdbcClient sql;
    private final SlowStatements slow;
    private final History history;
    private final Archives archives;

    private final PageExports pages;
    private final BodyStore store;

    ExportController(
            JdbcClient sql,
            SlowStatements slow,
            History history,
            Archives archives,
            PageExports pages,
            BodyStore store) {
        this.pages = pages;
        this.store = store;
        this.sql = sql;
        this.slow = slow;
        this.history = history;
        this.archives = archives;
    }

    @GetMapping("/api/runs/{id}/export")
    void ofRun(
            @PathVariable String id,
            @RequestParam(defaultValue = "jsonl") String format,
            @RequestParam(defaultValue = "false") boolean gzip,
            @RequestParam(defaultValue = "false") boolean text,
            HttpServletResponse response)
            throws IOException {
        List<String> runs = history.runsCalled(id);
        if (runs.size() != 1) {
            throw new ResponseStatusException(
                    HttpStatus.NOT_FOUND, "No one run is called " + id + "; `amble runs` lists them.");
        }
        send(ExportSnapshot.Scope.RUN, runs.get(0), Wanted.of(format, gzip, text), response);
    }

    @GetMapping("/api/jobs/{name}/export")
    void ofJob(
            @PathVariable String name,
            @RequestParam(defaultValue = "jsonl") String format,
            @RequestParam(defaultValue = "false") boolean gzip,
            @RequestParam(defaultValue = "false") boolean text,
            HttpServletResponse response)
            throws IOException {
        if (history.runs(name, null, 1).rows().isEmpty()) {
            throw new ResponseStatusException(
                    HttpStatus.NOT_FOUND, "No job called " + name + " has run; `amble runs` lists those that have.");
        }
        send(ExportSnapshot.Scope.JOB, name, Wanted.of(format, gzip, text), response);
    }

    private record Wanted(ExportFormat format, boolean gzip, boolean text) {
        static Wanted of(String formatName, boolean gzip, boolean text) {
            ExportFormat format = ExportFormat.named(formatName)
                    .orElseThrow(
                            () -> refusal("The format must be jsonl, csv, xlsx, zip, site, markdown, warc, warc-full"
                                    + " or wacz, not " + formatName + "."));
            if (gzip && format != ExportFormat.WARC_FULL) throw refusal("Only the format warc-full takes gzip.");
            if (text && format != ExportFormat.JSONL) throw refusal("Only the format jsonl takes text.");
            return new Wanted(format, gzip, text);
        }

        private static ResponseStatusException refusal(String why) {
            return new ResponseStatusException(HttpStatus.BAD_REQUEST, why);
        }
    }

    private void send(ExportSnapshot.Scope scope, String name, Wanted wanted, HttpServletResponse response)
            throws IOException {
        ExportFormat format = wanted.format();
        boolean gzip = wanted.gzip();
        try (var items = new ExportSnapshot(sql, scope)) {
            slow.inTransaction(() -> items.add(name));
            response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
            response.setContentType(gzip ? "application/gzip" : format.mediaType);
            response.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION,
                    ContentDisposition.attachment()
                            .filename(name + "." + format.extension + (gzip ? ".gz" : ""), UTF_8)
                            .build()
                            .toString());
            OutputStream out = CloseShieldOutputStream.wrap(response.getOutputStream());
            var subject = new Archives.Subject(scope, name, items);
            switch (format) {
                case JSONL -> {
                    if (wanted.text()) {
                        pages.linesWithText(subject, out);
                    } else {
                        items.forEach(item -> out.write(FolderZipExport.line(ExportFormat.lineOf(item))));
                    }
                }
                case ZIP -> FolderZipExport.write(items, store, out);
                case SITE -> pages.site(subject, out);
                case MARKDOWN -> pages.markdown(subject, out);
                case CSV -> CsvExport.write(items, out);
                case XLSX -> XlsxExport.write(items, out);
                case WARC -> archives.warc(subject, out);
                case WARC_FULL -> archives.fullWarc(subject, gzip, out);
                case WACZ -> archives.wacz(subject, out);
            }
        } catch (IOException | RuntimeException e) {
            if (DisconnectedClientHelper.isClientDisconnectedException(e) && !Outages.passes(e)) throw e;
            throw brokenOff(name, e, response);
        }
    }

    private static RuntimeException brokenOff(String name, Exception fault, HttpServletResponse response)
            throws IOException {
        String detail = "The export of " + name + " failed: "
                + (fault instanceof NoSuchFileException ? "the store no longer holds " : "") + fault.getMessage();
        if (!(fault instanceof ResponseStatusException)) LOG.warn(detail);
        if (!response.isCommitted()) {
            response.resetBuffer();
            response.setContentType(null);
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
            if (fault instanceof ResponseStatusException refusal) return refusal;
            return new ResponseStatusException(
                    Outages.passes(fault) ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.INTERNAL_SERVER_ERROR,
                    detail,
                    fault);
        }
        // A proxy may hide that the connection was cut, so the file itself ends in something that no reader accepts.
        response.getOutputStream().write(("\n" + detail + "\n").getBytes(UTF_8));
        response.flushBuffer();
        return new IllegalStateException(detail); // reaches the server, which cuts the connection
    }
}
