package dev.amble.common.job;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.text.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a user's text file, whatever its encoding. */
public final class TextFile {
    /** Enough for the most seeds that a run takes. */
    public static final int MOST_BYTES = 256 << 20;

    private static final int SIGNATURE_BYTES = 8;
    private static final int SHORT = 16 * 1024;

    /** ASCII with the symbols and common syllables of KS X 1001, which CP949 extends. */
    private static final Pattern KOREAN =
            Pattern.compile("(?:[\\x01-\\x7F]++|[\\xA1-\\xA3\\xB0-\\xC8][\\xA1-\\xFE])++");

    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}{1,12}");

    /** The first bytes of binary formats that users often give by mistake. */
    private static final Map<String, String> NOT_TEXT = Map.of(
            "PK\3\4", "an Excel workbook (.xlsx) or another zip file; save it as CSV or plain text",
            "\u00D0\u00CF\21\u00E0",
                    "an Excel workbook (.xls) or another office document; save it as CSV or plain text",
            "{\\rtf", "rich text (.rtf); save it as plain text",
            "%PDF-", "a PDF; copy its text into a plain text file",
            "\37\u008B", "compressed with gzip; unpack it first",
            "SQLite f", "a browser's own database; export the cookies in Netscape format (cookies.txt)");

    private TextFile() {}

    /** Closes {@code file}. The message of an {@link InvalidJobException} is to follow the file's name. */
    public static String read(InputStream file) throws IOException {
        return read(file, doubt -> {});
    }

    /** Also calls {@code doubt} if the charset was guessed from too little text to be sure. */
    public static String read(InputStream file, Consumer<String> doubt) throws IOException {
        try (var bytes = new Counted(file)) {
            bytes.mark(SIGNATURE_BYTES);
            String start = new String(bytes.readNBytes(SIGNATURE_BYTES), ISO_8859_1);
            bytes.reset();
            NOT_TEXT.forEach((signature, what) -> {
                if (start.startsWith(signature)) throw new InvalidJobException("it is " + what);
            });
            if (file.available() > MOST_BYTES) throw tooLarge();
            if (start.isEmpty()) return "";
            Text text = Text.decode(bytes, isShortKorean(bytes) ? "text/plain; charset=euc-kr" : null);
            Matcher word = NOT_ASCII.matcher(text.content());
            if (!text.charset().name().startsWith("UTF-") && word.find()) {
                doubt.accept("it was read as %s, which gives \"%s\". If that is wrong, save it as UTF-8."
                        .formatted(text.charset(), word.group()));
            }
            return text.content();
        }
    }

    /** A few Korean words are too little for a statistical guess, but their bytes fit few other texts. */
    private static boolean isShortKorean(InputStream bytes) throws IOException {
        bytes.mark(SHORT);
        byte[] head = bytes.readNBytes(SHORT);
        bytes.reset();
        return head.length < SHORT
                && new String(head, UTF_8).indexOf('\uFFFD') >= 0
                && KOREAN.matcher(new String(head, ISO_8859_1)).matches();
    }

    private static InvalidJobException tooLarge() {
        return new InvalidJobException("it is larger than " + (MOST_BYTES >> 20) + " MB; split it into several");
    }

    /** Counts the bytes, since a pipe has no length. */
    private static final class Counted extends BufferedInputStream {
        private long total;

        Counted(InputStream file) {
            super(file);
        }

        @Override
        public synchronized int read(byte[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            total += read;
            if (total > MOST_BYTES + (1 << 20)) throw tooLarge();
            return read;
        }
    }
}
