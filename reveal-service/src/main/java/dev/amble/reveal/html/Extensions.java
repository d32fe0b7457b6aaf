package dev.amble.reveal.html;

import dev.amble.common.media.FileFormats;
import dev.amble.common.url.WebUrl;
import java.util.regex.Pattern;

/** Guesses the kind of file from a URL's extension. Only the content can confirm it. */
public final class Extensions {
    /** A wiki's page about a file, such as {@code File:Cat.jpg}, in any language. */
    private static final Pattern NAMESPACED = Pattern.compile("\\p{L}[\\p{L}_ ]+:[^:]+");

    /** A repository browser's page about a file. */
    private static final Pattern VIEWER = Pattern.compile("/(blob|blame)/[^/]+/");

    private Extensions() {}

    public static boolean picture(WebUrl url) {
        return FileFormats.PICTURES.matches(url);
    }

    /** Whether the address ends like a file's, but is that of a page about the file. */
    public static boolean pageAboutFile(WebUrl url) {
        return NAMESPACED.matcher(url.fileName()).matches()
                || VIEWER.matcher(url.path()).find();
    }

    public static boolean mayBePage(WebUrl url) {
        return !FileFormats.NOT_PAGES.matches(url) || pageAboutFile(url);
    }
}
