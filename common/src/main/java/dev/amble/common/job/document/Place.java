package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import java.util.regex.Pattern;

/**
 * Where a value was written.
 *
 * @param line 0 for a command's flag
 * @param path such as {@code pace.jitter} or {@code --min-px}; empty for the whole document
 */
public record Place(int line, String path) {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");
    private static final Pattern USER_INFO = Pattern.compile("[^\\s/@:]+:[^\\s/]*@");
    private static final int LONGEST_QUOTE = 100;

    Place below(String key, int line) {
        return new Place(line, path.isEmpty() ? key : path + "." + key);
    }

    InvalidJobException mistake(String what) {
        String message = (line > 0 ? "line " + line + ": " : "") + (path.isEmpty() ? "" : path + ": ") + what;
        return new InvalidJobException(UNPRINTABLE.matcher(message).replaceAll(" "));
    }

    /** Short, and without the password that a URL may hold. */
    static String quote(String text) {
        String start = text.length() > LONGEST_QUOTE * 10 ? text.substring(0, LONGEST_QUOTE * 10) : text;
        String safe = USER_INFO.matcher(start).replaceAll("...@");
        return '"' + (safe.length() > LONGEST_QUOTE ? safe.substring(0, LONGEST_QUOTE) + "..." : safe) + '"';
    }
}
