package dev.amble.common.job;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Placeholders in seeds, links and bodies. Other braces, such as those of a JSON body, are plain text. */
public final class Template {
    /** Its one group is a day, a regex group's number, {@code parent.FIELD} or a JSONPath. */
    public static final Pattern PLACEHOLDER =
            Pattern.compile("\\{((?:today|yesterday)(?::[^{}]+)?|\\d{1,2}|parent\\.[^{}]+|\\$[^{}]*)}");

    public static final String PARENT = "parent.";

    private Template() {}

    public static boolean namesDay(String placeholder) {
        return placeholder.startsWith("today") || placeholder.startsWith("yesterday");
    }

    /** The text for {@code today} or {@code yesterday:yyyyMMdd}. A bad pattern is an IllegalArgumentException. */
    public static String day(String placeholder, ZonedDateTime now) {
        String[] parts = placeholder.split(":", 2);
        try {
            var format = DateTimeFormatter.ofPattern(parts.length == 2 ? parts[1] : "yyyy-MM-dd", Locale.ENGLISH);
            return format.format(parts[0].equals("today") ? now : now.minusDays(1));
        } catch (RuntimeException e) {
            // The JDK has no one exception for it: padding can fail a cast, and a long year an index.
            throw new IllegalArgumentException(e);
        }
    }

    /** Fills in the days, and leaves every other placeholder. */
    public static String withDays(String template, ZonedDateTime now) {
        if (template.indexOf('{') < 0) return template;
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(found ->
                        Matcher.quoteReplacement(namesDay(found.group(1)) ? day(found.group(1), now) : found.group()));
    }
}
