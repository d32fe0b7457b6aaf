package dev.amble.common.job.document;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Undoes what editors, input methods and pasting do to a job file, where only one thing can be meant. Lines keep their numbers. */
public final class Retyping {
    private static final Pattern BLOCK_TEXT = Pattern.compile("(?m)[:-] [|>][-+\\d]{0,2}\\h*+$");
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*+\\h*+$|\\x1A\\s*+\\z");
    private static final Pattern TOP_KEY = Pattern.compile("(?m)^(?=\\w)");
    private static final Pattern INDENT = Pattern.compile("(?m)^[\\h\\u200B\\uFEFF]++");
    private static final Pattern SPACE_INDENT = Pattern.compile("(?m)^ ++[^\\s#]");
    private static final Pattern KEY =
            Pattern.compile("(?m)^( *+(?:-\\h\\w++|[\\p{L}\\w.-]++))(?<!http|https) *+(?:：(?!//)\\h*+|:\\h++)");
    private static final Pattern DASH = Pattern.compile("(?m)^( *+)[-–•]\\h");
    private static final Pattern LINE_END = Pattern.compile("(?m)(?<!\\h)\\h++$");
    private static final Pattern CURLY = Pattern.compile("(?s)[“„]([^“”]*+)[”“]|‘([^‘’]*+)’");

    private Retyping() {}

    public static String of(String typed) {
        String text = FENCE.matcher(typed).replaceAll("");
        // A block scalar must be kept exactly as written.
        if (BLOCK_TEXT.matcher(text).find()) return text;
        text = TOP_KEY.splitAsStream(LINE_END.matcher(text).replaceAll(""))
                .map(Retyping::indented)
                .collect(Collectors.joining());
        return KEY.matcher(DASH.matcher(text).replaceAll("$1- ")).replaceAll("$1: ");
    }

    private static String indented(String block) {
        // If tabs are mixed with spaces, a tab's width is unknown.
        String tab = SPACE_INDENT.matcher(block).find() ? "\t" : "  ";
        return INDENT.matcher(block)
                .replaceAll(indent -> indent.group()
                        .replaceAll("[\\u200B\\uFEFF]", "")
                        .replace("\u3000", "  ")
                        .replaceAll("[^\\t]", " ")
                        .replace("\t", tab));
    }

    /** A value without the curly quotes that stand for straight ones. */
    static String uncurled(String value) {
        Matcher quoted = CURLY.matcher(value);
        return quoted.matches() ? requireNonNullElse(quoted.group(1), quoted.group(2)) : value;
    }
}
