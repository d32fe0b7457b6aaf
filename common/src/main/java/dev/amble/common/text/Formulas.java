package dev.amble.common.text;

import java.util.regex.Pattern;

/** Escapes a site's text so that a spreadsheet does not run it as a formula. */
public final class Formulas {
    /** What starts a formula, also after blanks and in the full-width forms that East Asian editions accept. */
    private static final Pattern START = Pattern.compile("[\\t\\r\\n]|[\\p{Z}\\p{C}]*+[=+\\-@＝＋－＠]");

    private Formulas() {}

    public static String inert(String cell) {
        return START.matcher(cell).lookingAt() ? "'" + cell : cell;
    }
}
