package dev.amble.fetcher.wire.head;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.capture.HttpHead;
import dev.amble.common.url.Escapes;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a response's status line and headers as leniently as browsers do, and rewrites them as RFC 9112 requires. Its
 * strings hold one byte in each character.
 */
final class ResponseHeadParser {
    private static final Pattern STATUS_LINE =
            Pattern.compile("(?i).{0,4}?HTTP(/[\\d.]*+)?+[ \\t]*+(\\d*+)", Pattern.DOTALL);
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1F\\x7F]");
    private static final Pattern LENGTH = Pattern.compile("\\d{1,18}");

    private final StringBuilder fields = new StringBuilder();
    private final StringBuilder field = new StringBuilder();
    private final List<HttpHead.Field> received = new ArrayList<>();
    private String statusLine = "";
    private int status;
    private boolean lasting;
    private boolean chunked;
    private long length = -1;

    static boolean opens(String line) {
        return STATUS_LINE.matcher(line).lookingAt();
    }

    /** Takes the next line, and says whether it was the last. */
    boolean endsWith(String line) throws ProtocolException {
        String bare = line.trim();
        boolean blank = line.equals("\r\n") || line.equals("\n");
        if (status == 0) {
            if (!bare.isEmpty()) readStatus(bare);
            return false;
        }
        // Section 5.2: a line that starts with a space continues the one before.
        if (line.startsWith(" ") || line.startsWith("\t")) {
            field.append(' ').append(bare);
        } else {
            endField();
            field.append(bare);
        }
        return blank;
    }

    boolean isInterim() {
        return status < 200 && status != 101;
    }

    boolean isChunked() {
        return chunked && !isBodiless();
    }

    /** Section 6.3. Negative if the length is unknown. */
    long bodyLength() {
        return isBodiless() ? 0 : chunked ? -1 : length;
    }

    String text() {
        String framing = isChunked()
                ? "Transfer-Encoding: chunked\r\n"
                : bodyLength() < 0 ? "" : "Content-Length: " + bodyLength() + "\r\n";
        return "HTTP/1.1 " + status + " \r\n" + fields + framing + (lasting ? "" : "Connection: close\r\n") + "\r\n";
    }

    /** The head as the site sent it, but for folded lines and fields that have no valid name. */
    HttpHead received() {
        return new HttpHead(statusLine, received);
    }

    private boolean isBodiless() {
        return status < 200 || status == 204 || status == 304;
    }

    private void readStatus(String line) throws ProtocolException {
        Matcher parts = STATUS_LINE.matcher(line);
        if (!parts.lookingAt()) throw new ProtocolException("no status line");
        String code = parts.group(2);
        if (code.length() != 3 || code.startsWith("0")) throw new ProtocolException("no status code");
        status = Integer.parseInt(code);
        boolean old = "/1.0".equals(parts.group(1));
        lasting = !old && status != 101; // section 9.3
        String reason = CONTROL.matcher(line.substring(parts.end())).replaceAll(" ");
        statusLine = (old ? "HTTP/1.0 " : "HTTP/1.1 ") + code + " " + reason.trim();
    }

    private void endField() throws ProtocolException {
        int colon = field.indexOf(":");
        String name = field.substring(0, Math.max(colon, 0)).trim();
        // RFC 9110, section 5.5.
        String value =
                field.substring(colon + 1).replace('\0', ' ').replace('\r', ' ').trim();
        field.setLength(0);
        if (!HttpHead.Field.isName(name)) return;
        received.add(new HttpHead.Field(name, value));
        switch (name.toLowerCase(Locale.ROOT)) {
            case "content-length" -> readLength(value);
            case "transfer-encoding" -> readCodings(value);
            case "connection" -> lasting &= !value.toLowerCase(Locale.ROOT).contains("close");
            case "location", "refresh", "content-disposition" -> keep(name, escaped(value));
            case "set-cookie" -> keep(name, isUtf8(value) ? value : escaped(value));
            default -> keep(name, value);
        }
    }

    private void keep(String name, String value) {
        fields.append(name).append(':').append(value).append("\r\n");
    }

    /** RFC 9110, section 8.6: the same length may be given twice. */
    private void readLength(String value) throws ProtocolException {
        for (String part : value.split(",")) {
            if (!LENGTH.matcher(part.trim()).matches()) continue;
            long declared = Long.parseLong(part.trim());
            if (length >= 0 && length != declared) throw new ProtocolException("two lengths");
            length = declared;
        }
    }

    private void readCodings(String value) {
        for (String coding : value.split(",")) {
            if (coding.trim().equalsIgnoreCase("chunked")) {
                chunked = true;
            } else {
                keep("Content-Encoding", coding.trim());
            }
        }
    }

    /** A browser sends a Location's bytes back escaped, whatever charset they were in. */
    private static String escaped(String value) {
        var text = new StringBuilder(value.length());
        for (int at = 0; at < value.length(); at++) {
            if (value.charAt(at) < 128) {
                text.append(value.charAt(at));
            } else {
                Escapes.appendByte(text, value.charAt(at));
            }
        }
        return text.toString();
    }

    private static boolean isUtf8(String value) {
        return new String(value.getBytes(ISO_8859_1), UTF_8).indexOf('\uFFFD') < 0;
    }
}
