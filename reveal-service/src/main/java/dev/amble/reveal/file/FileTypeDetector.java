package dev.amble.reveal.file;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.tika.Tika;
import org.apache.tika.mime.MimeTypeException;
import org.apache.tika.mime.MimeTypes;

/** Tells a file's type from its first bytes. Its name or declared type tells apart those that share a container. */
@Internal
public final class FileTypeDetector {
    private static final Tika TIKA = new Tika();
    private static final Pattern CONTAINER = Pattern.compile("application/(octet-stream|zip|x-tika-.*)|text/plain");
    /** Servers have several names for these, and Tika has an extension for none. */
    private static final Pattern HANGUL = Pattern.compile("application/.*hwp(x|\\+zip)?.*");

    private FileTypeDetector() {}

    public static Finding.File of(byte[] head, Document file) {
        String detected =
                TIKA.detect(head, requireNonNullElse(file.fileName(), file.url().fileName()));
        String declared = requireNonNullElse(file.contentType(), "")
                .replaceFirst(";.*", "")
                .strip()
                .toLowerCase(Locale.ROOT);
        boolean declaredSaysMore = CONTAINER.matcher(detected).matches()
                && !CONTAINER.matcher(declared).matches()
                && !declared.contains("html")
                && !extensionOf(declared).isEmpty();
        String type = declaredSaysMore ? declared : detected;
        return new Finding.File(type, extensionOf(type), List.of());
    }

    private static String extensionOf(String mediaType) {
        Matcher hangul = HANGUL.matcher(mediaType);
        if (hangul.matches()) return hangul.group(1) == null ? "hwp" : "hwpx";
        try {
            var known = MimeTypes.getDefaultMimeTypes().getRegisteredMimeType(mediaType);
            return known == null || mediaType.endsWith("octet-stream")
                    ? ""
                    : known.getExtension().replaceFirst("^\\.", "");
        } catch (MimeTypeException garbled) {
            return "";
        }
    }
}
