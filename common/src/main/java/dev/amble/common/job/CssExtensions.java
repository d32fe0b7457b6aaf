package dev.amble.common.job;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a job's selectors have beyond CSS. */
@Internal
public final class CssExtensions {
    /** As in {@code .info label(Price) b}. Its groups are what comes before, the label, and what comes after. */
    public static final Pattern LABEL = Pattern.compile("(?s)(?:(.*?)\\s)??label\\(((?:[^()]|\\([^()]*+\\))++)\\)(.*)");

    /** As in {@code + tr .score}. Its groups are the next sibling's selector, and what comes after. */
    public static final Pattern SIBLING = Pattern.compile("(?s)\\+\\s*+([^\\s+>,]++)(.*)");

    private CssExtensions() {}

    /** The selector with a plain one in place of each extension, so that a CSS parser can check the rest. */
    public static String plain(String css) {
        Matcher label = LABEL.matcher(css);
        return label.matches() ? requireNonNullElse(label.group(1), "") + " * " + plain(label.group(3)) : css;
    }
}
