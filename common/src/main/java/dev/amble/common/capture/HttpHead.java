package dev.amble.common.capture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The first line and the fields of a request or a response, in order. The strings hold one byte in each character. */
@Internal
public record HttpHead(String firstLine, List<Field> fields) {
    /** Before the name of a field that describes the body as it was sent, not as it is stored. */
    public static final String ORIGINAL = "X-Amble-Original-";

    /** Before the name of a field that a 304 left out, with the value that the stored copy had. */
    public static final String KNOWN = "X-Amble-Known-";

    public record Field(String name, String value) {
        public boolean is(String other) {
            return name.equalsIgnoreCase(other);
        }

        /** Whether a received field with this name is kept: one of printable ASCII without a colon. */
        public static boolean isName(String name) {
            for (int at = 0; at < name.length(); at++) {
                char c = name.charAt(at);
                if (c <= ' ' || c >= 127 || c == ':') return false;
            }
            return !name.isEmpty();
        }

        /** From a value that OkHttp has read, or will write, as UTF-8. No character of it can start another field. */
        public static Field ofText(String name, String text) {
            String bytes = new String(text.getBytes(UTF_8), ISO_8859_1);
            return new Field(name, bytes.replace('\0', ' ').replace('\r', ' ').replace('\n', ' '));
        }
    }

    /** Reads what {@link #bytes} wrote. */
    static HttpHead parse(byte[] bytes) {
        String[] lines = new String(bytes, ISO_8859_1).split("\r\n", -1);
        List<Field> fields = new ArrayList<>();
        for (int n = 1; !lines[n].isEmpty(); n++) {
            int colon = lines[n].indexOf(':');
            if (colon < 1) throw new IllegalArgumentException("not a field: " + lines[n]);
            fields.add(new Field(
                    lines[n].substring(0, colon), lines[n].substring(colon + 1).trim()));
        }
        return new HttpHead(lines[0], fields);
    }

    /** Of a response. */
    public int status() {
        int from = firstLine.indexOf(' ') + 1;
        return Integer.parseInt(firstLine, from, from + 3, 10);
    }

    /** Of a request. */
    public String method() {
        return firstLine.substring(0, firstLine.indexOf(' '));
    }

    public Optional<String> value(String name) {
        for (Field field : fields) {
            if (field.is(name)) return Optional.of(field.value());
        }
        return Optional.empty();
    }

    /** For a 304, the head that its stored copy would come with. Any other head is returned as it is. */
    public HttpHead asIfModified() {
        if (status() != 304) return this;
        return new HttpHead(
                "HTTP/1.1 200 OK",
                fields.stream()
                        .filter(field -> !field.is("Content-Length") && !field.is("Content-Type"))
                        .map(field -> field.name().startsWith(KNOWN)
                                ? new Field(field.name().substring(KNOWN.length()), field.value())
                                : field)
                        .toList());
    }

    public byte[] bytes() {
        var text = new StringBuilder(512).append(firstLine).append("\r\n");
        for (Field field : fields) {
            text.append(field.name()).append(": ").append(field.value()).append("\r\n");
        }
        return text.append("\r\n").toString().getBytes(ISO_8859_1);
    }
}
