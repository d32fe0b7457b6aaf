package dev.amble.frontier.item;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.url.WebUrl;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names that people can read and that Linux, macOS and Windows all accept. A site's text never becomes a path. */
public final class FileNames {
    public static final String DEFAULT_TEMPLATE = "{n}-{name}.{ext}";

    private static final int LONGEST_PART_BYTES = 120;
    private static final int LONGEST_STEM_BYTES = 200;
    private static final Pattern UNSAFE = Pattern.compile("[\\p{C}\\p{Z}\\uFFFD/\\\\:*?\"<>|]+");
    private static final Pattern EDGES = Pattern.compile("^[ .-]+|[ .]+$");
    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");
    private static final Pattern EXTENSIONS = Pattern.compile("(\\.[A-Za-z][A-Za-z0-9]{1,4}){1,2}$");
    private static final Set<String> SCRIPTS = Set.of("php", "asp", "aspx", "jsp", "do", "cgi", "ashx");

    private FileNames() {}

    /** What an image's name can be made of. */
    public record Image(long number, Document file, Finding.Picture picture, String title, LocalDate date) {}

    public static String ofPage(String title, WebUrl url) {
        return firstOf(safe(title), safe(stem(url)), safe(url.host().name())) + ".html";
    }

    public static String ofImage(String template, Image image) {
        String extension = "." + image.picture().extension();
        String filled = PLACEHOLDER
                .matcher(template.replaceFirst("\\.\\{ext}$", ""))
                .replaceAll(placeholder -> Matcher.quoteReplacement(valueOf(placeholder.group(1), image)));
        String path = Stream.of(filled.split("/"))
                .map(part -> safe(part, LONGEST_STEM_BYTES))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("/"));
        return firstOf(path, "image") + (path.endsWith(extension) ? "" : extension);
    }

    private static String valueOf(String placeholder, Image image) {
        WebUrl url = image.file().url();
        String name = SCRIPTS.contains(url.extension()) ? "" : safe(stem(url));
        return switch (placeholder) {
            case "n" -> String.format(Locale.ROOT, "%04d", image.number());
            case "name" -> firstOf(name, safe(image.title()), "image");
            case "title" -> firstOf(safe(image.title()), name, "image");
            case "ext" -> image.picture().extension();
            case "host" -> safe(url.host().name());
            case "width" -> Integer.toString(image.picture().width());
            case "height" -> Integer.toString(image.picture().height());
            case "hash" -> image.file().body().sha256().substring(0, 12);
            case "date" -> image.date().toString();
            default -> placeholder;
        };
    }

    private static String stem(WebUrl url) {
        return EXTENSIONS.matcher(url.fileName()).replaceFirst("");
    }

    private static String safe(String text) {
        return safe(text, LONGEST_PART_BYTES);
    }

    private static String safe(String text, int mostBytes) {
        String name =
                UNSAFE.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll(" ");
        name = name.substring(
                0, name.offsetByCodePoints(0, Math.min(mostBytes, name.codePointCount(0, name.length()))));
        while (name.getBytes(UTF_8).length > mostBytes) {
            name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
        }
        name = EDGES.matcher(name).replaceAll("");
        return DEVICE.matcher(name).matches() ? "_" + name : name;
    }

    private static String firstOf(String... names) {
        return Stream.of(names).filter(name -> !name.isEmpty()).findFirst().orElse("page");
    }
}
