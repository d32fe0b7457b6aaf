package dev.amble.common.job.document;

import com.jayway.jsonpath.InvalidPathException;
import com.jayway.jsonpath.JsonPath;
import dev.amble.common.job.CssExtensions;
import dev.amble.common.job.Seeds;
import dev.amble.common.job.Selector;
import dev.amble.common.job.document.Node.Scalar;
import java.time.format.DateTimeFormatterBuilder;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jsoup.select.QueryParser;

/**
 * Validates a job's regular expressions, selectors, date formats and file names, each with the library that will later
 * run it.
 */
final class ExpressionValidator {
    private static final Pattern BRACED = Pattern.compile("\\{([^{}]*)}");
    private static final List<String> FILENAME_PARTS = List.of(
            "n", "name", "ext", "title", "host", "width", "height", "hash", "date", "counter", "post", "postTitle");

    private ExpressionValidator() {}

    static String regex(Scalar value) {
        value.text();
        return regex(value.raw(), value);
    }

    /** For a pattern on URLs, where spaces and curly quotes round it can only come from pasting. */
    static String trimmedRegex(Scalar value) {
        String pattern = Retyping.uncurled(Seeds.visible(value.text()).strip());
        if (regex(pattern, value).isEmpty() || pattern.startsWith("|") || pattern.matches(".*(?<!\\\\)\\|")) {
            throw value.wrong("has an empty part, which every URL matches; write it like /vote|/like");
        }
        return pattern;
    }

    private static String regex(String pattern, Scalar value) {
        try {
            return Pattern.compile(pattern).pattern();
        } catch (PatternSyntaxException e) {
            throw value.wrong("is not a regular expression (" + e.getDescription()
                    + "); write .* for any text, and \\ before a literal ( [ ? + or *");
        }
    }

    static Selector selector(Scalar value) {
        var selector = new Selector(value.text());
        for (Selector step : selector.steps()) {
            if (step.isJsonPath()) {
                checkJsonPath(step.text(), value);
            } else if (!step.css().isEmpty()) {
                checkCss(CssExtensions.plain(step.css()), value);
            }
        }
        return selector;
    }

    /** For selectors that pick elements rather than values. */
    static String css(Scalar value) {
        checkCss(value.text(), value);
        return value.text();
    }

    private static void checkCss(String css, Scalar value) {
        try {
            QueryParser.parse(css);
        } catch (IllegalStateException | IllegalArgumentException e) {
            throw value.wrong("is not a CSS selector; write it like div.post > a.title");
        }
    }

    static void checkJsonPath(String path, Scalar value) {
        try {
            // The library lets an unclosed bracket at the end pass.
            if (path.endsWith("[")) {
                throw new InvalidPathException();
            }
            JsonPath.compile(path);
        } catch (InvalidPathException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw value.wrong("holds no valid JSONPath; write it like $.items[*] or $.author.name");
        }
    }

    static String dateFormat(Scalar value) {
        String format = value.text();
        String letters = format.replaceAll("'[^']*'", "");
        try {
            new DateTimeFormatterBuilder().appendPattern(format);
        } catch (IllegalArgumentException | ClassCastException e) {
            throw value.wrong("is not a date format; write it like dd/MM/yyyy HH:mm, with words in 'quotes'");
        }
        if (letters.matches(".*(Y|%|DD).*") || (letters.contains("m") && !letters.matches(".*[HhKk].*"))) {
            throw value.wrong(
                    "has the wrong letters; write yyyy for the year, MM the month, dd the day, HH:mm the time");
        }
        if (letters.contains("h") && !letters.contains("a")) {
            throw value.wrong("has a 12-hour clock without AM or PM; write HH, or add a");
        }
        return format;
    }

    static String filename(Scalar value) {
        String template = value.text();
        BRACED.matcher(template).results().map(part -> part.group(1)).forEach(part -> {
            if (!FILENAME_PARTS.contains(part)) {
                throw value.wrong("has the unknown placeholder {" + part + "}; did you mean {"
                        + SpellingSuggester.nearest(part, FILENAME_PARTS) + "}?");
            }
        });
        if (BRACED.matcher(template).replaceAll("").matches("(?s).*[{}\\p{Cc}].*")) {
            throw value.wrong("has a stray brace or control character; write it like {n}-{name}.{ext}");
        }
        boolean leaves = template.matches("[A-Za-z]:.*")
                || Stream.of(template.split("[/\\\\]", -1))
                        .anyMatch(folder -> folder.isBlank() || folder.strip().equals(".."));
        if (leaves) {
            throw value.wrong("must name a file inside the out folder; write it like {host}/{name}.{ext}");
        }
        return template;
    }
}
