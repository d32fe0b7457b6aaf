package dev.amble.common.media;

import static dev.amble.common.media.FileFormat.AVIF;
import static dev.amble.common.media.FileFormat.DASH;
import static dev.amble.common.media.FileFormat.GIF;
import static dev.amble.common.media.FileFormat.HLS;
import static dev.amble.common.media.FileFormat.HTML;
import static dev.amble.common.media.FileFormat.JFIF;
import static dev.amble.common.media.FileFormat.JPEG;
import static dev.amble.common.media.FileFormat.PERL;
import static dev.amble.common.media.FileFormat.PNG;
import static dev.amble.common.media.FileFormat.RARE_PAGE;
import static dev.amble.common.media.FileFormat.RARE_PICTURE;
import static dev.amble.common.media.FileFormat.RARE_SERVER_SCRIPT;
import static dev.amble.common.media.FileFormat.SERVER_SCRIPT;
import static dev.amble.common.media.FileFormat.WEBP;
import static dev.amble.common.media.FileFormat.WEB_AUDIO;
import static dev.amble.common.media.FileFormat.WEB_FONT;
import static dev.amble.common.media.FileFormat.WEB_VIDEO;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A choice of rows from {@link FileFormat}, to test extensions against. */
@Internal
public final class FileFormats {
    public static final FileFormats PICTURES = ofKind(FileFormat.Kind.PICTURE);

    /** The pictures, under their usual extensions only. */
    public static final FileFormats USUAL_PICTURES = PICTURES.without(JFIF, RARE_PICTURE);

    /** The raster formats that pages show. */
    public static final FileFormats WEB_PICTURES = of(JPEG, PNG, GIF, WEBP, AVIF);

    public static final FileFormats PHOTOGRAPHS = of(JPEG, WEBP, AVIF);

    /** What sites convert their originals to. */
    public static final FileFormats CONVERTED_PICTURES = of(WEBP, AVIF);

    public static final FileFormats WEB_FONTS_AND_MEDIA = of(WEB_FONT, WEB_AUDIO, WEB_VIDEO, HLS, DASH);

    /** What a crawl of pages does not ask for. */
    public static final FileFormats NOT_PAGES =
            of(FileFormat.values()).without(HTML, RARE_PAGE, SERVER_SCRIPT, RARE_SERVER_SCRIPT, PERL, DASH);

    public static final FileFormats USUAL_SERVER_SCRIPTS = of(SERVER_SCRIPT);

    private final Set<String> extensions;

    private FileFormats(Stream<String> extensions) {
        this.extensions = extensions.collect(Collectors.toUnmodifiableSet());
    }

    public static FileFormats of(FileFormat... formats) {
        return new FileFormats(Stream.of(formats).map(FileFormat::extensions).flatMap(List::stream));
    }

    public static FileFormats ofKind(FileFormat.Kind kind) {
        return of(Stream.of(FileFormat.values())
                .filter(format -> format.kind() == kind)
                .toArray(FileFormat[]::new));
    }

    public FileFormats with(FileFormat... more) {
        return new FileFormats(Stream.concat(extensions.stream(), of(more).extensions.stream()));
    }

    public FileFormats without(FileFormat... unwanted) {
        FileFormats others = of(unwanted);
        return new FileFormats(extensions.stream().filter(extension -> !others.has(extension)));
    }

    /** Takes an extension in lower case, without its dot. */
    public boolean has(String extension) {
        return extensions.contains(extension);
    }

    public boolean matches(WebUrl url) {
        return has(url.extension());
    }

    /** A non-capturing group that matches any of the extensions. */
    public String regex() {
        return extensions.stream().sorted().collect(Collectors.joining("|", "(?:", ")"));
    }
}
