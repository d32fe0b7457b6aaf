package dev.amble.frontier.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.api.Page;
import dev.amble.common.item.Item;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Json;
import dev.amble.common.text.Text;
import dev.amble.frontier.history.History;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.server.ResponseStatusException;

@RestController
@RequestMapping("/api")
@Tag(name = "Items")
final class ItemsApi {
    /** An origin of its own, no scripts, and nothing loaded from the site that it came from. */
    private static final String SANDBOX =
            "sandbox allow-downloads; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

    /** The types that are shown; a site could name any other, so those are only downloaded. */
    private static final Pattern SHOWN_TYPE =
            Pattern.compile("(?i)(image/[a-z0-9.+-]+|text/(html|plain)|application/(json|xhtml\\+xml)) *(;.*)?");

    private static final Pattern CHARSET = Pattern.compile("(?i);\\s*charset\\s*=\\s*[\"']?([\\w.-]{1,40})");
    private static final int BYTES_TO_GUESS_FROM = 64 << 10;

    private final History history;
    private final BodyStore store;
    private final RequestArguments arguments;

    ItemsApi(History history, BodyStore store, RequestArguments arguments) {
        this.history = history;
        this.store = store;
        this.arguments = arguments;
    }

    @GetMapping("/runs/{run}/items")
    @Operation(
            summary = "List a run's items, in the order of saving",
            description =
                    "While the run goes on, an item may appear behind a cursor; a pass after its end is complete.")
    Page<Item> items(
            @PathVariable String run,
            @RequestParam(defaultValue = "false") boolean withdrawn,
            @RequestParam(defaultValue = "0") long after,
            @RequestParam(defaultValue = RequestArguments.PAGE_SIZE) int limit) {
        return history.items(arguments.runId(run), withdrawn, after, RequestArguments.pageSize(limit));
    }

    @GetMapping("/items/{id}")
    @Operation(summary = "An item")
    Item item(@PathVariable UUID id) {
        return history.item(id).orElseThrow(() -> ApiErrorHandler.notFound("there is no item " + id));
    }

    @GetMapping("/items/{id}/body")
    @Operation(summary = "An item's bytes as the site sent them; for a record, its fields as JSON")
    void body(
            @PathVariable UUID id,
            @RequestParam(defaultValue = "false") boolean download,
            WebRequest request,
            HttpServletResponse response)
            throws IOException {
        Item item = item(id);
        // A browser asks each time, so that it shows nothing from its cache after signing out.
        response.setHeader("Cache-Control", "private, no-cache");
        response.setHeader("Content-Security-Policy", SANDBOX);
        if (request.checkNotModified(item.sha256())) return;
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.builder(download ? "attachment" : "inline")
                        .filename(nameOf(item), UTF_8)
                        .build()
                        .toString());
        if (item.fields() != null) {
            byte[] fields = Json.write(item.fields()).getBytes(UTF_8);
            send(new ByteArrayInputStream(fields), fields.length, "application/json", response);
            return;
        }
        try (InputStream body = store.open(item.body())) {
            send(body, item.bytes(), typeOf(item), response);
        } catch (NoSuchFileException e) {
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
            throw new ResponseStatusException(HttpStatus.GONE, "the item's bytes are no longer in the body store", e);
        }
    }

    private static String nameOf(Item item) {
        if (item.fields() != null) return "record-" + item.number() + ".json";
        String file = requireNonNullElse(item.file(), item.sha256());
        return file.substring(file.lastIndexOf('/') + 1);
    }

    /** With the charset that the site's header named. Browsers find any other by themselves, except UTF-8. */
    private String typeOf(Item item) throws IOException {
        String given = requireNonNullElse(item.mediaType(), "");
        Matcher shown = SHOWN_TYPE.matcher(given);
        if (!shown.matches()) return "application/octet-stream";
        String type = shown.group(1).toLowerCase(Locale.ROOT);
        Matcher named = CHARSET.matcher(given);
        if (named.find() && named.group(1).matches("\\w.*") && Charset.isSupported(named.group(1))) {
            return type + ";charset=" + named.group(1);
        }
        if (!type.startsWith("text/") || item.bytes() == 0) return type;
        try (InputStream body = store.open(item.body())) {
            Text start = Text.decode(new ByteArrayInputStream(body.readNBytes(BYTES_TO_GUESS_FROM)), type);
            return start.charset().equals(UTF_8) ? type + ";charset=utf-8" : type;
        } catch (IOException unrecognised) {
            return type;
        }
    }

    private static void send(InputStream body, long length, String type, HttpServletResponse response)
            throws IOException {
        response.setContentType(type);
        response.setContentLengthLong(length);
        response.setHeader("X-Content-Type-Options", "nosniff");
        body.transferTo(response.getOutputStream());
    }
}
