package dev.amble.common.out;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** One segment of a path, as Linux, macOS and Windows all accept it. Folders get copied between them. */
public final class PortableName {
    /** Disks allow 255, in bytes or in UTF-16 units. The rest is room for an extension and a number. */
    public static final int LONGEST_STEM = 230;

    /** Controls, marks that hide or reorder text, and what Windows forbids. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{C}\\p{Z}\\uFFFD/\\\\:*?\"<>|]++");

    private static final Pattern EDGES = Pattern.compile("^[ .-]++|(?<![ .])[ .]++$");

    /** Windows takes these for devices, whatever their case and extension, and with spaces before it. */
    private static final Pattern DEVICE =
            Pattern.compile("(?i)(con|prn|aux|nul|(com|lpt)[\\d¹²³]|(conin|conout|clock)\\$) *+(\\..*)?");

    private PortableName() {}

    /** A site's text as a name, or a part of one. It may be empty. */
    public static String words(String text, int mostBytes) {
        String spaced =
                UNSAFE.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll(" ");
        return EDGES.matcher(cut(EDGES.matcher(spaced).replaceAll(""), mostBytes))
                .replaceAll("");
    }

    /** As {@link #words}, for a whole name before its extension. */
    public static String stem(String text, int mostBytes) {
        return noDevice(words(text, mostBytes));
    }

    static String noDevice(String name) {
        return DEVICE.matcher(name).matches() ? "_" + name : name;
    }

    /** Between characters, to fit both in UTF-8 and decomposed in UTF-16, as HFS+ stores it. */
    static String cut(String text, int most) {
        int bytes = 0;
        int units = 0;
        for (int at = 0, next; at < text.length(); at = next) {
            next = text.offsetByCodePoints(at, 1);
            boolean ascii = text.charAt(at) < 0x80;
            bytes += ascii ? 1 : text.substring(at, next).getBytes(UTF_8).length;
            units += ascii
                    ? 1
                    : Normalizer.normalize(text.substring(at, next), Normalizer.Form.NFD)
                            .length();
            if (Math.max(bytes, units) > most) return text.substring(0, at);
        }
        return text;
    }

    /** The same for names that some disk takes for one, by ignoring case or Unicode form. */
    public static String folded(String name) {
        String decomposed = Normalizer.normalize(name, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(decomposed.toUpperCase(Locale.ROOT), Normalizer.Form.NFD);
    }
}
