package dev.amble.reveal.html;

import dev.amble.common.url.WebUrl;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Guesses the kind of file from a URL's extension. Only the content can confirm it.
 */
public final class Extensions {
    private static final Set<String> PICTURES =
            Set.of("jpg jpeg jpe jfif png apng gif webp avif svg bmp tif tiff heic heif".split(" "));

    private static final Set<String> OTHER_FILES = Set.of(("ico psd eps jxl dng cr2 cr3 nef arw raf orf"
                    + " zip gz tgz bz2 xz zst 7z rar tar jar deb rpm apk dmg iso exe msi whl torrent"
                    + " pdf epub mobi doc docx xls xlsx ppt pptx odt ods odp hwp hwpx rtf csv tsv txt"
                    + " mp3 m4a ogg oga opus wav flac mp4 m4v mov avi mkv webm ogv wmv flv mpg mpeg m3u8 swf"
                    + " css js mjs json rss atom ics woff woff2 ttf otf eot")
            .split(" "));

    /** A wiki's page about a file, such as {@code File:Cat.jpg}, in any language. */
    private static final Pattern NAMESPACED = Pattern.compile("\\p{L}[\\p{L}_ ]+:[^:]+");

    /** A repository browser's page about a file. */
    private static final Pattern VIEWER = Pattern.compile("/(blob|blame)/[^/]+/");

    private Extensions() {}

    public static boolean picture(WebUrl url) {
        return PICTURES.contains(url.extension());
    }

    /** Whether the address ends like a file's, but is that of a page about the file. */
    public static boolean pageAboutFile(WebUrl url) {
        return NAMESPACED.matcher(url.fileName()).matches()
                || VIEWER.matcher(url.path()).find();
    }

    public static boolean mayBePage(WebUrl url) {
        String extension = url.extension();
        return !(PICTURES.contains(extension) || OTHER_FILES.contains(extension)) || pageAboutFile(url);
    }
}
