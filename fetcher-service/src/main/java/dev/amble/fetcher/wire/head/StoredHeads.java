package dev.amble.fetcher.wire.head;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.capture.HttpHead;
import java.net.ProtocolException;
import okhttp3.Headers;

/** Reads a captured head as if it had just come from a site. */
@Internal
public final class StoredHeads {
    private StoredHeads() {}

    public static Headers headersOf(HttpHead head) throws ProtocolException {
        var parser = new ResponseHeadParser();
        for (String line : new String(head.bytes(), ISO_8859_1).split("(?<=\n)")) parser.endsWith(line);
        var headers = new Headers.Builder();
        new String(parser.text().getBytes(ISO_8859_1), UTF_8)
                .lines()
                .skip(1)
                .filter(line -> !line.isEmpty())
                .map(line -> line.split(":", 2))
                .forEach(field -> headers.addUnsafeNonAscii(field[0], field[1]));
        return headers.build();
    }
}
