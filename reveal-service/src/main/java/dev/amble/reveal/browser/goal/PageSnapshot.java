package dev.amble.reveal.browser.goal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.message.Document;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.input.ReaderInputStream;

/** The browser's current DOM as HTML, with shadow trees and same-origin frames inlined. */
record PageSnapshot(String url, String html) {
    /** Falls back to {@code loaded} for a URL that is not HTTP, such as that of an error page. */
    WebUrl address(WebUrl loaded) {
        return WebUrl.parse(url).orElse(loaded);
    }

    /** It is encoded piece by piece, since a whole copy could take 48 MB. */
    Document store(BodyStore store, WebUrl loaded) {
        try {
            BodyRef body = store.put(ReaderInputStream.builder()
                    .setCharSequence(html)
                    .setCharset(UTF_8)
                    .get());
            return new Document(address(loaded), body, "text/html; charset=utf-8", null, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
