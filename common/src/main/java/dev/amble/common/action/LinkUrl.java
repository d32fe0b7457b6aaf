package dev.amble.common.action;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.media.FileFormat;
import dev.amble.common.media.FileFormats;
import dev.amble.common.url.WebUrl;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A link's URL, split into segments and parameters. Extensions and empty segments are removed. */
record LinkUrl(WebUrl url, List<String> segments, List<Parameter> parameters) {
    private static final int MOST_PARTS = 64;
    private static final int LONGEST_PHRASE = 60;
    private static final FileFormats SCRIPTS = FileFormats.ofKind(FileFormat.Kind.SERVER_SCRIPT);
    private static final FileFormats FILES = FileFormats.NOT_PAGES.without(FileFormat.JSON);
    private static final Pattern EXTENSION = Pattern.compile("\\.[a-zA-Z][a-zA-Z0-9]{1,5}$");
    private static final Pattern ID = Pattern.compile("\\d++|[0-9a-fA-F-]{16,}+");
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
    private static final Pattern NOT_AN_ID = Pattern.compile("(?i)page|paged|pg|start|offset|limit|year|month|day");

    record Parameter(String name, String value) {
        Phrase nameWords() {
            return phrase(name);
        }

        Phrase valueWords() {
            return phrase(value);
        }

        boolean isIn(WordList names) {
            return names.has(name.toLowerCase(Locale.ROOT))
                    || names.has(nameWords().joined());
        }
    }

    static LinkUrl of(WebUrl url) {
        return new LinkUrl(
                url,
                url.segments().stream()
                        .filter(segment -> !segment.isEmpty())
                        .limit(MOST_PARTS)
                        .map(segment -> decoded(segment.split(";", -1)[0]))
                        .map(segment -> EXTENSION.matcher(segment).replaceFirst(""))
                        .toList(),
                parameters(url.query()));
    }

    /** Parses a query, or a form's body. */
    static List<Parameter> parameters(@Nullable String query) {
        if (query == null) return List.of();
        return Stream.of(query.split("[&;]"))
                .limit(MOST_PARTS)
                .map(parameter -> parameter.split("=", 2))
                .map(sides -> new Parameter(decoded(sides[0]), sides.length == 1 ? "1" : decoded(sides[1])))
                .toList();
    }

    static String decoded(String escaped) {
        if (escaped.indexOf('%') < 0) return escaped;
        try {
            return URLDecoder.decode(escaped, UTF_8);
        } catch (IllegalArgumentException strayPercent) {
            return escaped;
        }
    }

    /** Splits text into words. Long text is a title or data, and gives none. */
    static Phrase phrase(String text) {
        return Phrase.of(text.length() > LONGEST_PHRASE ? "" : text);
    }

    static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    boolean isScript() {
        return SCRIPTS.has(extension());
    }

    /** A picture, a style sheet or the like, whose name says what it shows. An unknown extension may be a script's. */
    boolean isFile() {
        return FILES.has(extension());
    }

    /** Whether its name ends like a page's, or in an extension that is not known. */
    boolean isDocument() {
        String extension = extension();
        return !extension.isEmpty()
                && !isScript()
                && !isFile()
                && !FileFormat.JSON.extensions().contains(extension);
    }

    /** Whether its path and label name the page's topic rather than a command, as in a manual. */
    boolean namesSubject() {
        if (!parameters.isEmpty()) return false;
        if (isFile() || (segments.size() > 1 && followsIndex(segments.size() - 1))) return true;
        boolean document = isDocument();
        return namesTarget() ? document && isInManual() : document || isInManual();
    }

    boolean followsIndex(int segment) {
        return segment > 0 && WordList.INDEXES.has(segments.get(segment - 1).toLowerCase(Locale.ROOT));
    }

    boolean isInManual() {
        String subdomain = url.host().name().split("\\.", 2)[0];
        return WordList.MANUALS.has(subdomain)
                || segments.stream()
                        .limit(Math.max(0, segments.size() - 1))
                        .anyMatch(folder -> WordList.MANUALS.has(folder.toLowerCase(Locale.ROOT)));
    }

    /** Whether it has the id of something that could be acted on. What follows a year is a date. */
    boolean namesTarget() {
        return hasIdBefore(segments.size()) || hasIdParameter();
    }

    boolean hasIdBefore(int segment) {
        return segments.stream()
                .limit(segment)
                .takeWhile(part -> !YEAR.matcher(part).matches())
                .anyMatch(LinkUrl::isId);
    }

    boolean hasIdParameter() {
        return parameters.stream()
                .anyMatch(parameter -> isId(parameter.value())
                        && !NOT_AN_ID.matcher(parameter.name()).matches());
    }

    private String extension() {
        String extension = url.extension().split(";", -1)[0];
        return EXTENSION.matcher("." + extension).matches() ? extension : "";
    }
}
