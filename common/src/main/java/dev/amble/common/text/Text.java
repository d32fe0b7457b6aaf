package dev.amble.common.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;
import org.jspecify.annotations.Nullable;

/** Decoded text, with the charset that its bytes were in. Serves pages and users' files alike. */
public record Text(String content, Charset charset) {
    /** How many bytes are searched for a {@code meta} charset. A page without one is searched that far. */
    private static final int PRESCAN = 16 * 1024;

    private static final int XML_HEAD = 1024;

    /** A declaration that can be read as ASCII is not in UTF-16, whatever it says. */
    private static final Pattern XML_ENCODING =
            Pattern.compile("\\s*+<\\?xml[^>]*?\\sencoding\\s*+=\\s*+[\"'](?!(?i:utf-?(?:16|32)))([\\w.-]++)");

    private static final Pattern META_CHARSET = Pattern.compile("(?i)<meta[^>]*charset");

    private static final EncodingDetector DETECTOR = asBrowsersDo();

    /** Closes {@code bytes}. */
    public static Text decode(InputStream bytes, @Nullable String contentType) throws IOException {
        try (bytes;
                AutoDetectReader reader = open(bytes, contentType)) {
            // Joined once at the end, a long text needs half the memory of a buffer that doubles.
            List<String> pieces = new ArrayList<>();
            char[] piece = new char[8192];
            for (int length; (length = reader.read(piece)) >= 0; ) pieces.add(new String(piece, 0, length));
            return new Text(String.join("", pieces), reader.getCharset());
        }
    }

    /** The same, for text that is too long to hold. */
    public static Reader reader(InputStream bytes, @Nullable String contentType) throws IOException {
        return open(bytes, contentType);
    }

    /** Text that is decoded as it is read. */
    @Internal
    public record Streamed(Reader content, Charset charset) {}

    @Internal
    public static Streamed stream(InputStream bytes, @Nullable String contentType) throws IOException {
        AutoDetectReader reader = open(bytes, contentType);
        return new Streamed(reader, reader.getCharset());
    }

    private static AutoDetectReader open(InputStream bytes, @Nullable String contentType) throws IOException {
        var metadata = new Metadata();
        InputStream marked = bytes.markSupported() ? bytes : new BufferedInputStream(bytes);
        String type = withXmlEncoding(marked, contentType);
        if (type != null) {
            metadata.set("Content-Type", type);
        }
        try {
            return new AutoDetectReader(marked, metadata, DETECTOR);
        } catch (TikaException e) {
            throw new IOException("its text encoding is not recognised", e);
        }
    }

    /** An XML declaration names the charset where neither the header nor a {@code meta} does (RFC 7303, section 3.2). */
    private static @Nullable String withXmlEncoding(InputStream bytes, @Nullable String contentType)
            throws IOException {
        if (contentType != null && contentType.toLowerCase(Locale.ROOT).contains("charset=")) return contentType;
        bytes.mark(XML_HEAD);
        String head = new String(bytes.readNBytes(XML_HEAD), ISO_8859_1);
        bytes.reset();
        Matcher declared = XML_ENCODING.matcher(head);
        return declared.lookingAt() && !META_CHARSET.matcher(head).find()
                ? requireNonNullElse(contentType, "text/xml") + "; charset=" + declared.group(1)
                : contentType;
    }

    /**
     * A byte order mark, the header, a {@code meta}, and then a guess from the bytes (HTML, "encoding sniffing
     * algorithm"). Tika's default chain knows other labels than browsers do, and believes a {@code meta} that says UTF-16.
     */
    private static EncodingDetector asBrowsersDo() {
        var labels = new StandardHtmlEncodingDetector();
        labels.setMarkLimit(PRESCAN);
        try {
            return new CompositeEncodingDetector(List.of(new BOMDetector(), labels, new MojibusterEncodingDetector()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
