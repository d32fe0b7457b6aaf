package dev.amble.frontier.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.JobText;
import dev.amble.common.job.TextFile;
import dev.amble.common.text.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** A request's body as it was sent, whatever its Content-Type: {@code curl -d} calls everything a form. */
final class RawRequestBody implements Closeable {
    /** Jobs that are stored or checked are held whole. */
    private static final int MOST_BYTES_HELD = 32 << 20;

    private static final int MOST_BYTES_GUESSED = 16 << 10;
    private static final int MOST_BYTES_ON_HEAP = 2 << 20;

    /** The largest seed list that the command reads, with room for JSON's quotes and for schemes that were left out. */
    private static final long MOST_BYTES = TextFile.MOST_BYTES + (32L << 20);

    private static final String HINT = RawRequestBody.class.getName() + ".hint";
    /** A comment, or a second key, in what is not JSON. */
    private static final Pattern JOINED_LINES = Pattern.compile("\\s*+(#.*|[^{:][^:]*+:\\s.*?\\w:(\\s.*)?)");

    private static final Pattern FORM_FIELDS = Pattern.compile("\\w++=.*");

    private @Nullable Path file;

    /** Explains an invalid job by the way that it was sent, if that is the likely cause. */
    static Optional<String> hintFor(HttpServletRequest request) {
        return Optional.ofNullable((String) request.getAttribute(HINT));
    }

    static String whole(HttpServletRequest request) throws IOException {
        byte[] body = request.getInputStream().readNBytes(MOST_BYTES_HELD + 1);
        if (body.length > MOST_BYTES_HELD) {
            throw tooLarge(
                    "a job that is stored or checked may be 32 MB with its seeds; give a longer list with each run");
        }
        return decoded(body, request);
    }

    /** A large body waits in a file until this is closed. */
    JobText of(HttpServletRequest request) throws IOException {
        requireRoom(request.getContentLengthLong());
        InputStream body = request.getInputStream();
        byte[] chunk = body.readNBytes(MOST_BYTES_ON_HEAP);
        if (chunk.length < MOST_BYTES_ON_HEAP) return JobText.of(decoded(chunk, request));
        Path spool = Files.createTempFile("amble-", ".job");
        file = spool;
        try (OutputStream out = Files.newOutputStream(spool)) {
            long total = 0;
            for (int read = chunk.length; read > 0; read = body.readNBytes(chunk, 0, chunk.length)) {
                total += read;
                requireRoom(total);
                out.write(chunk, 0, read);
            }
        }
        String label = labelOf(request, Long.MAX_VALUE);
        return () -> Text.reader(Files.newInputStream(spool), label);
    }

    @Override
    public void close() throws IOException {
        if (file != null) Files.deleteIfExists(file);
    }

    private static String decoded(byte[] body, HttpServletRequest request) {
        if (body.length == 0) throw ApiErrorHandler.badRequest("the request is empty; send a URL or a job");
        try {
            String text = Text.decode(new ByteArrayInputStream(body), labelOf(request, body.length))
                    .content();
            if (FormsAsJson.cameAsForm(request)) formMistake(text).ifPresent(hint -> request.setAttribute(HINT, hint));
            return RequestArguments.text(text);
        } catch (IOException e) {
            throw ApiErrorHandler.badRequest("the request cannot be read: " + e.getMessage());
        }
    }

    private static Optional<String> formMistake(String text) {
        if (FORM_FIELDS.matcher(text).matches()) {
            return Optional.of("this looks like a form's fields; send the URL alone, or {\"seeds\": [\"URL\"]}");
        }
        return Optional.of("the job came as one line: `curl -d @FILE` drops line breaks, so use --data-binary @FILE")
                .filter(hint -> text.lines().count() == 1
                        && JOINED_LINES.matcher(text.strip()).matches());
    }

    /** A guess would rest on the start alone, so a long body that names no charset is UTF-8 (RFC 8259, section 8.1). */
    private static String labelOf(HttpServletRequest request, long bytes) {
        String type = requireNonNullElse(request.getContentType(), "text/plain");
        return bytes <= MOST_BYTES_GUESSED || type.toLowerCase(Locale.ROOT).contains("charset=")
                ? type
                : "text/plain; charset=utf-8";
    }

    private static void requireRoom(long bytes) {
        if (bytes > MOST_BYTES) {
            throw tooLarge(
                    "a job may be " + (MOST_BYTES >> 20) + " MB with its seeds; split them between several runs");
        }
    }

    private static ResponseStatusException tooLarge(String detail) {
        return new ResponseStatusException(HttpStatus.CONTENT_TOO_LARGE, detail);
    }
}
