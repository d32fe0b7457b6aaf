package dev.amble.fetcher.handler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.text.Text;
import dev.amble.common.url.Escapes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the file name from Content-Disposition (RFC 6266), including the non-standard forms that browsers accept. */
final class ContentDisposition {
    private static final int LONGEST_HEADER = 8192;
    private static final Pattern PARAMETER =
            Pattern.compile("(?:^|[;,\\s])([\\w*-]++)\\s*+=\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|\"?([^;]*+))");

    /** RFC 8187, section 3.2. */
    private static final Pattern EXTENDED = Pattern.compile("([\\w-]*+)'[\\w-]*+'(.+)");

    /** RFC 2047, section 2. */
    private static final Pattern WORD = Pattern.compile("=\\?([\\w-]++)\\?([bBqQ])\\?([^?]*+)\\?=(\\s++(?==\\?))?");

    private ContentDisposition() {}

    /** Takes a header whose bytes beyond ASCII are escaped. {@code contentType} may name their charset. */
    static Optional<String> fileName(String header, @Nullable String contentType) {
        if (header.length() > LONGEST_HEADER) return Optional.empty();
        Map<String, String> parameters = new HashMap<>();
        for (Matcher found = PARAMETER.matcher(header); found.find(); ) {
            String value =
                    found.group(2) == null ? found.group(3) : found.group(2).replaceAll("\\\\([\"\\\\])", "$1");
            parameters.putIfAbsent(found.group(1).toLowerCase(Locale.ROOT), value.strip());
        }
        // Section 4.3: filename* wins.
        return Optional.ofNullable(parameters.get("filename*"))
                .map(value -> extended(value, contentType))
                .filter(name -> !name.isBlank())
                .or(() -> Optional.ofNullable(parameters.get("filename")).map(value -> plain(value, contentType)))
                .map(name -> name.replace('\0', ' ').strip())
                .filter(name -> !name.isEmpty());
    }

    private static String extended(String value, @Nullable String contentType) {
        Matcher parts = EXTENDED.matcher(value);
        if (!parts.matches()) return value.endsWith("'") ? "" : plain(value, contentType);
        return named(Escapes.bytes(parts.group(2)), parts.group(1));
    }

    private static String plain(String value, @Nullable String contentType) {
        Matcher words = WORD.matcher(value);
        if (!words.find()) return unnamed(Escapes.bytes(value), contentType);
        return words.replaceAll(
                word -> Matcher.quoteReplacement(named(bytes(word.group(2), word.group(3)), word.group(1))));
    }

    private static byte[] bytes(String encoding, String text) {
        if (encoding.equalsIgnoreCase("q")) {
            return Escapes.bytes(text.replace('=', '%').replace('_', ' '));
        }
        try {
            return Base64.getMimeDecoder().decode(text);
        } catch (IllegalArgumentException notBase64) {
            return text.getBytes(ISO_8859_1);
        }
    }

    private static String named(byte[] bytes, String charset) {
        try {
            String name = new String(bytes, Charset.forName(charset));
            return name.contains("\uFFFD") ? unnamed(bytes, null) : name;
        } catch (IllegalArgumentException unknownCharset) {
            return unnamed(bytes, null);
        }
    }

    /** Browsers try UTF-8 first, whatever the page is in. */
    private static String unnamed(byte[] bytes, @Nullable String contentType) {
        String name = new String(bytes, UTF_8);
        if (!name.contains("\uFFFD")) return name;
        boolean tells =
                contentType != null && !contentType.toLowerCase(Locale.ROOT).contains("utf");
        try {
            return Text.decode(new ByteArrayInputStream(bytes), tells ? contentType : null)
                    .content();
        } catch (IOException unrecognised) {
            return name;
        }
    }
}
