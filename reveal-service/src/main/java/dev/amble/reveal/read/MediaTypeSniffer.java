package dev.amble.reveal.read;

import dev.amble.common.text.Text;
import dev.amble.reveal.picture.PictureReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.tika.Tika;

/** Detects a body's media type from its first bytes. The declared type only settles ambiguous text. */
final class MediaTypeSniffer {
    private static final String PAGE = "text/html";
    private static final int SNIFFED = 4096;

    /** The name of the first element, after any byte order mark, declarations and comments. */
    private static final Pattern ROOT = Pattern.compile(
            "(?s)[^\\x21-\\x7E]{0,2048}+(?:<\\?.*?>\\s*+|<!--.*?-->\\s*+|<![^\\[>]*+(?:\\[.*?]\\s*)?>\\s*+){0,200}+<(?:\\w+:)?(\\w+)");

    /** "[Notice] Closed today" and "[1] First" are prose. */
    private static final Pattern JSON =
            Pattern.compile("\\{\\s*+[\"}]|\\[\\s*+(?:[\\[{\"\\]]|(?:[-\\d.eE]++|true|false|null)\\s*+(?:,|]\\s*+$))");

    private static final Pattern HTML_TAG = Pattern.compile(
            "(?i)<(?:(?:html|head|body|title|div|p|br|table|h1)/?>|(?:html|body|meta|div|a|img|script)\\s+[\\w-]++\\s*=)");

    /** Types without a signature, which are also detected for HTML that starts with text or stray bytes. */
    private static final Pattern UNMARKED = Pattern.compile("(text|message)/.*|.*(html|/xml|octet-stream).*");

    private MediaTypeSniffer() {}

    static String mediaType(byte[] head, String contentType) {
        String declared = contentType.toLowerCase(Locale.ROOT);
        return PictureReader.mediaType(head)
                .or(() -> byStart(
                        new String(head, 0, Math.min(head.length, SNIFFED), StandardCharsets.ISO_8859_1), declared))
                .orElseGet(() -> byText(head, declared));
    }

    private static Optional<String> byStart(String start, String declared) {
        Matcher root = ROOT.matcher(start);
        if (JSON.matcher(start).lookingAt()) return Optional.of("application/json");
        if (!root.lookingAt()) return Optional.empty();
        return Optional.of(
                switch (root.group(1).toLowerCase(Locale.ROOT)) {
                    case "html", "head", "body", "div" -> PAGE;
                    case "svg" -> "image/svg+xml";
                    case "rss", "feed", "rdf" -> "application/rss+xml";
                    default -> declared.contains("/xml") ? "application/xml" : PAGE;
                });
    }

    /** For what does not begin with a tag in ASCII: UTF-16, a long comment, a script's warning, JSON. */
    private static String byText(byte[] head, String declared) {
        String detected = Magic.TIKA.detect(head);
        if (!UNMARKED.matcher(detected).matches()) return detected;
        String text = decoded(head, declared).stripLeading();
        Optional<String> known = byStart(text, declared);
        if (known.isPresent()) return known.get();
        boolean binary = detected.endsWith("octet-stream");
        // A script or a style sheet that is labelled as one may well quote a tag.
        boolean code = declared.contains("script") || declared.contains("css");
        boolean tagged = !code && HTML_TAG.matcher(text).find();
        return tagged || (declared.contains("html") && !binary) ? PAGE : detected;
    }

    private static String decoded(byte[] head, String declared) {
        try {
            return Text.decode(new ByteArrayInputStream(head), declared).content();
        } catch (IOException noText) {
            return "";
        }
    }

    /** Loaded lazily, so a crawl of plain pages and pictures never loads Tika. */
    private static final class Magic {
        static final Tika TIKA = new Tika();
    }
}
