package dev.amble.reveal.read;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Document;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.picture.PictureReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.tika.Tika;
import org.jspecify.annotations.Nullable;

/** A stored body, with enough of its start in hand to tell what it is. */
final class Body {
    /** Most pages fit, and so are read from the store once. */
    private static final int HEAD = 128 * 1024;

    private static final int SNIFFED = 4096;
    private static final int LARGEST_TEXT = 24 * 1024 * 1024;

    /** The name of the first element, after any byte order mark, declarations and comments. */
    private static final Pattern ROOT = Pattern.compile(
            "(?s)[^\\x21-\\x7E]{0,2048}+(?:<\\?.*?>\\s*+|<!--.*?-->\\s*+|<![^\\[>]*+(?:\\[.*?]\\s*)?>\\s*+)*+<(?:\\w+:)?(\\w+)");

    private final BodyStore store;
    private final Document document;
    private final byte[] head;
    private @Nullable String mediaType;
    private @Nullable Text text;
    private @Nullable Html html;

    Body(BodyStore store, Document document) throws IOException {
        this.store = store;
        this.document = document;
        try (InputStream bytes = store.open(document.body())) {
            head = bytes.readNBytes((int) Math.min(HEAD, document.body().size()));
        }
    }

    WebUrl url() {
        return document.url();
    }

    long size() {
        return document.body().size();
    }

    InputStream open() throws IOException {
        return head.length == size() ? new ByteArrayInputStream(head) : store.open(document.body());
    }

    Text text() throws IOException {
        if (size() > LARGEST_TEXT) throw new IOException("it holds more than 24 MB of text");
        if (text == null) text = Text.decode(open(), document.contentType());
        return text;
    }

    Html html() throws IOException {
        if (html == null) html = Html.parse(text(), url());
        return html;
    }

    boolean isPage() {
        return mediaType().equals("text/html");
    }

    boolean isFeed() {
        return mediaType().equals("application/rss+xml");
    }

    boolean isDrawing() {
        return mediaType().equals("image/svg+xml");
    }

    /** What the bytes are. The server's word counts only for text that could be anything. */
    String mediaType() {
        if (mediaType == null) mediaType = sniff();
        return mediaType;
    }

    private String sniff() {
        String declared = requireNonNullElse(document.contentType(), "").toLowerCase(Locale.ROOT);
        Optional<String> raster = PictureReader.mediaType(head);
        if (raster.isPresent()) return raster.get();
        Matcher root = ROOT.matcher(new String(head, 0, Math.min(head.length, SNIFFED), StandardCharsets.ISO_8859_1));
        if (root.lookingAt()) {
            return switch (root.group(1).toLowerCase(Locale.ROOT)) {
                case "html" -> "text/html";
                case "svg" -> "image/svg+xml";
                case "rss", "feed", "rdf" -> "application/rss+xml";
                default -> declared.contains("/xml") ? "application/xml" : "text/html";
            };
        }
        String detected = Magic.TIKA.detect(head);
        boolean json = detected.equals("text/plain") && (head[0] == '{' || head[0] == '[');
        if (json) return "application/json";
        boolean anyText = detected.startsWith("text/") || detected.contains("html");
        return anyText && declared.contains("html") ? "text/html" : detected;
    }

    /** Loaded on first need: a crawl of plain pages and pictures never pays for it. */
    private static final class Magic {
        static final Tika TIKA = new Tika();
    }
}
