package dev.amble.reveal.read;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A stored body, with its first bytes loaded for type detection. */
final class StoredBody {
    /** Most pages fit, and so are read from the store once. It is too short to pass the limit on tags. */
    private static final int HEAD = 128 * 1024;

    private static final int LARGEST_TEXT = 24 * 1024 * 1024;

    private final BodyStore store;
    private final Document document;
    private final byte[] head;
    private @Nullable String mediaType;
    private @Nullable Text text;
    private @Nullable Html html;

    StoredBody(BodyStore store, Document document) throws IOException {
        this.store = store;
        this.document = document;
        try (InputStream bytes = store.open(document.body())) {
            head = bytes.readNBytes((int) Math.min(HEAD, document.body().size()));
        }
    }

    WebUrl url() {
        return document.url();
    }

    Document document() {
        return document;
    }

    long size() {
        return document.body().size();
    }

    InputStream open() throws IOException {
        return head.length == size() ? new ByteArrayInputStream(head) : store.open(document.body());
    }

    byte[] head() {
        return head;
    }

    Text text() throws IOException {
        if (size() > LARGEST_TEXT) throw new OverLimitException("holds more than 24 MB of text");
        if (text == null) {
            Budget.hold(2 * size());
            text = Text.decode(open(), typeOfText());
        }
        return text;
    }

    Html html() throws IOException {
        if (html == null) html = parsed().sentWith(document.referrerPolicy());
        return html;
    }

    private Html parsed() throws IOException {
        return text == null && size() == head.length
                ? Html.parseShort(Text.stream(open(), typeOfText()), url())
                : Html.parse(text(), url());
    }

    private @Nullable String typeOfText() {
        return isPage() ? Html.asPageType(document.contentType()) : document.contentType();
    }

    /** @param wanted what it should have been, such as "a page" */
    Finding unusableAs(String wanted) {
        return new Finding.Unusable("not " + wanted + " but " + mediaType());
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

    String mediaType() {
        if (mediaType == null) {
            mediaType = MediaTypeSniffer.mediaType(head, requireNonNullElse(document.contentType(), ""));
        }
        return mediaType;
    }
}
