package dev.amble.common.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;
import org.jspecify.annotations.Nullable;

/** Decoded text, with the charset that its bytes were in. Serves pages and users' files alike. */
public record Text(String content, Charset charset) {

    /** Closes {@code bytes}. */
    public static Text decode(InputStream bytes, @Nullable String contentType) throws IOException {
        var metadata = new Metadata();
        if (contentType != null) {
            metadata.set("Content-Type", contentType);
        }
        try (bytes;
                var reader = new AutoDetectReader(bytes, metadata)) {
            var content = new StringWriter();
            reader.transferTo(content);
            return new Text(content.toString(), reader.getCharset());
        } catch (TikaException e) {
            throw new IOException("its text encoding is not recognised", e);
        }
    }
}
