package dev.amble.frontier.item;

import dev.amble.common.Internal;
import dev.amble.common.media.FileExtensions;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.out.PortableName;
import dev.amble.common.url.WebUrl;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** Names that people can read and that Linux, macOS and Windows all accept. A site's text never becomes a path. */
public final class FileNames {
    public static final String DEFAULT_TEMPLATE = "{n}-{name}.{ext}";

    private static final int LONGEST_PART_BYTES = 120;
    private static final int LONGEST_STEM_BYTES = 200;
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

    private FileNames() {}

    /** What an image's name can be made of. */
    public record Image(
            long number,
            Document file,
            Finding.Picture picture,
            String title,
            LocalDate date,
            Post post,
            long counter) {
        public Image(long number, Document file, Finding.Picture picture, String title, LocalDate date) {
            this(number, file, picture, title, date, new Post(file.url(), title), number);
        }
    }

    public static String ofPage(String title, WebUrl url) {
        String name = PortableName.stem(title, LONGEST_PART_BYTES);
        if (name.isEmpty()) {
            name = PortableName.stem(
                    firstOf(words(GivenName.of(url)), words(url.host().name()), "page"), LONGEST_PART_BYTES);
        }
        return name + ".html";
    }

    @Internal
    public static String ofFile(Document file, String linkText, String ownExtension) {
        String given = GivenName.whole(file, linkText, ownExtension);
        String extension = FileExtensions.of(given);
        int dot = given.length() - (extension.isEmpty() ? 0 : extension.length() + 1);
        return firstOf(PortableName.stem(given.substring(0, dot), LONGEST_STEM_BYTES), "file") + given.substring(dot);
    }

    public static String ofImage(String template, Image image) {
        String extension = "." + image.picture().extension();
        String filled = PLACEHOLDER
                .matcher(template.replaceFirst("\\.\\{ext}$", ""))
                .replaceAll(placeholder -> Matcher.quoteReplacement(valueOf(placeholder.group(1), image)));
        String path = Stream.of(filled.split("[/\\\\]"))
                .map(part -> PortableName.stem(part, LONGEST_STEM_BYTES))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("/"));
        return firstOf(path, "image") + (path.endsWith(extension) ? "" : extension);
    }

    private static String valueOf(String placeholder, Image image) {
        return switch (placeholder) {
            case "n" -> String.format(Locale.ROOT, "%04d", image.number());
            case "name" -> firstOf(words(GivenName.of(image.file())), words(image.title()), "image");
            case "title" -> firstOf(words(image.title()), words(GivenName.of(image.file())), "image");
            case "ext" -> image.picture().extension();
            case "host" -> words(image.file().url().host().name());
            case "width" -> Integer.toString(image.picture().width());
            case "height" -> Integer.toString(image.picture().height());
            case "hash" -> image.file().body().sha256().substring(0, 12);
            case "counter" -> String.format(Locale.ROOT, "%05d", image.counter());
            case "post" -> postName(image.post().url());
            case "postTitle" ->
                firstOf(words(image.post().title()), postName(image.post().url()));
            case "date" -> image.date().toString();
            default -> placeholder;
        };
    }

    /** The last part of the path, with the query's values: a board names its posts by those. */
    private static String postName(WebUrl post) {
        HttpUrl url = post.http();
        Stream<String> last = url.pathSegments().stream()
                .filter(part -> !part.isEmpty() && !part.startsWith("index."))
                .reduce((earlier, later) -> later)
                .map(part -> part.replaceFirst("\\.\\w{2,5}$", ""))
                .stream();
        Stream<String> values = IntStream.range(0, url.querySize())
                .mapToObj(url::queryParameterValue)
                .filter(Objects::nonNull);
        return firstOf(
                words(Stream.concat(last, values).collect(Collectors.joining("-"))),
                words(post.host().name()),
                "post");
    }

    private static String words(String text) {
        return PortableName.words(text, LONGEST_PART_BYTES);
    }

    private static String firstOf(String... names) {
        return Stream.of(names).filter(name -> !name.isEmpty()).findFirst().orElseThrow();
    }
}
