package dev.amble.frontier.item;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.media.FileExtensions;
import dev.amble.common.media.FileFormat;
import dev.amble.common.media.FileFormats;
import dev.amble.common.message.Document;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The name that a site gives a file. It is not yet safe for a disk. */
final class GivenName {
    private static final String OF_PICTURES = "\\."
            + FileFormats.USUAL_PICTURES
                    .with(FileFormat.JFIF, FileFormat.JPEG_XL)
                    .regex();

    /** A converted picture may have two, as in cat.jpg.webp. */
    private static final Pattern EXTENSIONS = Pattern.compile("(?i)(" + OF_PICTURES + ")?\\.[a-z][a-z0-9]{1,4}$");

    private static final Pattern SCRIPT = Pattern.compile("(?i).*\\."
            + FileFormats.USUAL_SERVER_SCRIPTS
                    .with(FileFormat.RARE_SERVER_SCRIPT)
                    .regex());
    private static final Pattern PICTURE = Pattern.compile("(?i).*" + OF_PICTURES);
    private static final Pattern MEANINGLESS =
            Pattern.compile("(?i)[\\d_-]*+|[\\da-f-]{16,}|image|img|file|download|original");

    private GivenName() {}

    /** Uses Content-Disposition when the URL has no meaningful file name. */
    static String of(Document file) {
        String segment = lastSegment(file.url());
        String inUrl = SCRIPT.matcher(segment).matches() ? "" : stem(segment);
        boolean good = PICTURE.matcher(segment).matches()
                && !MEANINGLESS.matcher(inUrl).matches();
        String inHeader = stem(sent(file));
        return good || inHeader.isBlank() ? inUrl : inHeader;
    }

    static String of(WebUrl url) {
        return stem(lastSegment(url));
    }

    /** With its extension. Of the names that the site gives, the first that has one; else the first with the file's own. */
    static String whole(Document file, String linkText, String ownExtension) {
        String segment = lastSegment(file.url());
        String inUrl = SCRIPT.matcher(segment).matches() ? "" : segment;
        return Stream.of(sent(file), FileExtensions.nameIn(linkText).orElse(""), inUrl)
                .filter(name -> !FileExtensions.of(name).isEmpty())
                .findFirst()
                .orElseGet(() -> Stream.of(sent(file), linkText, inUrl, "file")
                                .filter(name -> !name.isBlank())
                                .findFirst()
                                .orElseThrow()
                        + (ownExtension.isEmpty() ? "" : "." + ownExtension));
    }

    /** Only the last segment of the header's name is meant (RFC 6266, section 4.3). */
    private static String sent(Document file) {
        String sent = requireNonNullElse(file.fileName(), "");
        return sent.substring(Math.max(sent.lastIndexOf('/'), sent.lastIndexOf('\\')) + 1);
    }

    private static String stem(String name) {
        return EXTENSIONS.matcher(name).replaceFirst("");
    }

    /** Older sites escape a name in their own charset, which the URL does not name. */
    private static String lastSegment(WebUrl url) {
        String escaped = url.path()
                .substring(url.path().lastIndexOf('/') + 1)
                .replaceFirst("(?i);(jsessionid|phpsessid|sid)=.*", "");
        var bytes = new ByteArrayOutputStream();
        for (int at = 0; at < escaped.length(); at++) {
            boolean escape = escaped.charAt(at) == '%'
                    && at + 2 < escaped.length()
                    && HexFormat.isHexDigit(escaped.charAt(at + 1))
                    && HexFormat.isHexDigit(escaped.charAt(at + 2));
            bytes.write(escape ? HexFormat.fromHexDigits(escaped, at + 1, at + 3) : escaped.charAt(at));
            if (escape) at += 2;
        }
        String name = bytes.toString(UTF_8);
        if (name.indexOf('\uFFFD') < 0) return name;
        try {
            return Text.decode(new ByteArrayInputStream(bytes.toByteArray()), null)
                    .content();
        } catch (IOException unreadable) {
            return "";
        }
    }
}
