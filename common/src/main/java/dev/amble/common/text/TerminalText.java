package dev.amble.common.text;

import dev.amble.common.Internal;
import java.util.regex.Pattern;

/** Replaces the characters in a site's text that a terminal would treat as commands. */
@Internal
public final class TerminalText {
    /** Controls, line separators, and the marks that reorder text. */
    public static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private TerminalText() {}

    /** For CSV, whose cells may hold tabs and line ends. Every other unsafe character becomes U+FFFD. */
    public static String keepingLines(String text) {
        return UNSAFE.matcher(text).replaceAll(found -> "\t\r\n".contains(found.group()) ? "$0" : "\uFFFD");
    }
}
