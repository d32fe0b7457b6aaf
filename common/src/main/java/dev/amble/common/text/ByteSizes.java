package dev.amble.common.text;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Locale;

/** Writes a number of bytes for people, in units of a thousand. */
@Internal
public final class ByteSizes {
    private static final List<String> UNITS = List.of("KB", "MB", "GB", "TB", "PB", "EB");

    private ByteSizes() {}

    /** "512 bytes", "1.5 MB", "2 GB". */
    public static String text(long bytes) {
        if (bytes < 1000) return bytes + " bytes";
        int unit = (int) Math.log10((double) bytes) / 3;
        String number = String.format(Locale.ROOT, "%.1f", bytes / Math.pow(1000, unit));
        return number.replaceFirst("\\.0$", "") + " " + UNITS.get(unit - 1);
    }
}
