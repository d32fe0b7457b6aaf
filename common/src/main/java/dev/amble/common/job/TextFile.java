package dev.amble.common.job;

import dev.amble.common.text.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** A file that a user gives as text. */
public final class TextFile {
    /** Enough for the most seeds that a run takes. */
    public static final int MOST_BYTES = 256 << 20;

    private static final int SIGNATURE_BYTES = 8;

    /** By its first bytes, what is often given in place of text. */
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
        try (var bytes = new Counted(file)) {
            bytes.mark(SIGNATURE_BYTES);
            String start = new String(bytes.readNBytes(SIGNATURE_BYTES), java.nio.charset.StandardCharsets.ISO_8859_1);
            bytes.reset();
            NOT_TEXT.forEach((signature, what) -> {
                if (start.startsWith(signature)) throw new InvalidJobException("it is " + what);
            });
            if (file.available() > MOST_BYTES) throw tooLarge();
            return start.isEmpty() ? "" : Text.decode(bytes, null).content();
        }
    }

    private static InvalidJobException tooLarge() {
        return new InvalidJobException("it is larger than " + (MOST_BYTES >> 20) + " MB; split it into several");
    }

    /** A pipe does not say how long it is. */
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
