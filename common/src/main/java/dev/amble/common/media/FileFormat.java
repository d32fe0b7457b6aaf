package dev.amble.common.media;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The file types that Amble knows by extension. An extension is only a guess: the content decides. Rare spellings have
 * rows of their own, since some rules trust only the usual ones.
 */
@Internal
public enum FileFormat {
    JPEG(Kind.PICTURE, "jpg jpeg", "image/jpeg"),
    PNG(Kind.PICTURE, "png", "image/png"),
    GIF(Kind.PICTURE, "gif", "image/gif"),
    WEBP(Kind.PICTURE, "webp", "image/webp"),
    AVIF(Kind.PICTURE, "avif", "image/avif"),
    SVG(Kind.PICTURE, "svg", "image/svg+xml"),
    BMP(Kind.PICTURE, "bmp", "image/bmp"),
    TIFF(Kind.PICTURE, "tif tiff", "image/tiff"),
    HEIC(Kind.PICTURE, "heic", "image/heic"),
    JFIF(Kind.PICTURE, "jfif", "image/jpeg"),
    RARE_PICTURE(Kind.PICTURE, "jpe apng heif"),

    ICO(Kind.OTHER_IMAGE, "ico", "image/x-icon"),
    JPEG_XL(Kind.OTHER_IMAGE, "jxl", "image/jxl"),
    ARTWORK(Kind.OTHER_IMAGE, "psd eps"),
    CAMERA_RAW(Kind.OTHER_IMAGE, "dng cr2 cr3 nef arw raf orf"),

    DOCUMENT(Kind.DOCUMENT, "pdf epub mobi doc docx xls xlsx ppt pptx odt ods odp hwp hwpx rtf csv tsv txt"),
    ARCHIVE(Kind.ARCHIVE, "zip gz tgz bz2 xz zst 7z rar tar"),
    SOFTWARE(Kind.SOFTWARE, "jar deb rpm apk dmg iso exe msi whl torrent swf"),

    WEB_AUDIO(Kind.AUDIO, "mp3 m4a ogg oga wav"),
    OTHER_AUDIO(Kind.AUDIO, "opus flac aac wma"),
    WEB_VIDEO(Kind.VIDEO, "mp4 m4v mov webm ogv"),
    OTHER_VIDEO(Kind.VIDEO, "avi mkv wmv flv mpg mpeg"),
    HLS(Kind.STREAM, "m3u8"),
    DASH(Kind.STREAM, "mpd m4s"),

    WEB_FONT(Kind.ASSET, "woff woff2 ttf otf"),
    OTHER_ASSET(Kind.ASSET, "css js mjs eot"),
    JSON(Kind.DATA, "json", "application/json"),
    FEED(Kind.DATA, "rss atom ics"),

    HTML(Kind.PAGE, "html htm", "text/html"),
    RARE_PAGE(Kind.PAGE, "xhtml shtml md"),
    SERVER_SCRIPT(Kind.SERVER_SCRIPT, "php asp aspx ashx jsp do cgi"),
    RARE_SERVER_SCRIPT(
            Kind.SERVER_SCRIPT, "php0 php1 php2 php3 php4 php5 php6 php7 php8 php9 ash action cfm naver nhn"),
    PERL(Kind.SERVER_SCRIPT, "pl");

    public enum Kind {
        /** What an images job looks for in a link. */
        PICTURE,
        OTHER_IMAGE,
        DOCUMENT,
        ARCHIVE,
        SOFTWARE,
        AUDIO,
        VIDEO,
        STREAM,
        /** A style sheet, a browser's script or a font. */
        ASSET,
        DATA,
        PAGE,
        /** Its answer may be of any type. */
        SERVER_SCRIPT
    }

    private static final Map<String, FileFormat> BY_EXTENSION = Stream.of(values())
            .flatMap(format -> format.extensions().stream().map(extension -> Map.entry(extension, format)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private final Kind kind;
    private final String extensions;
    private final String mediaType;

    FileFormat(Kind kind, String extensions) {
        this(kind, extensions, "application/octet-stream");
    }

    FileFormat(Kind kind, String extensions, String mediaType) {
        this.kind = kind;
        this.extensions = extensions;
        this.mediaType = mediaType;
    }

    /** Takes an extension in lower case, without its dot. */
    public static Optional<FileFormat> of(String extension) {
        return Optional.ofNullable(BY_EXTENSION.get(extension));
    }

    public Kind kind() {
        return kind;
    }

    /** In lower case and without the dot. The first is the one to save a file under. */
    public List<String> extensions() {
        return List.of(extensions.split(" "));
    }

    /** {@code application/octet-stream} for a row that stands for several formats. */
    public String mediaType() {
        return mediaType;
    }
}
