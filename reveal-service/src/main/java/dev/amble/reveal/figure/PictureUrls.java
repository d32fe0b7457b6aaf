package dev.amble.reveal.figure;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises picture URLs among the values of attributes and scripts. */
@Internal
public final class PictureUrls {
    private static final Pattern NOT_ONE = Pattern.compile("[{}<>\"\\n]|^[#\\[]|^\\.\\w+$|,\\s|\\.\\w{3,4}\\s+\\d");
    private static final Pattern ROOTED = Pattern.compile("(?i)(https?:)?/\\S+|\\.\\.?/\\S+|[\\w/.-]+\\.\\w+\\?\\S+");

    /** Shopify's themes leave the width to a script. */
    private static final String WIDTH_SLOT = "{width}";

    private PictureUrls() {}

    /** Accepts a value with a picture's file extension. */
    public static Optional<WebUrl> picture(Html page, String value) {
        return value.indexOf('.') < 0 ? Optional.empty() : written(page, value).filter(Extensions::picture);
    }

    /** Accepts a value with a picture's extension, or one that is clearly a URL and not of another file type. */
    public static Optional<WebUrl> any(Html page, String value) {
        return ROOTED.matcher(value.strip()).matches()
                ? written(page, value).filter(url -> Extensions.picture(url) || Extensions.mayBePage(url))
                : picture(page, value);
    }

    /** Accepts a value that is known to be a URL, unless it is empty or a template. */
    static Optional<WebUrl> written(Html page, String value) {
        String address = value.strip().replace(WIDTH_SLOT, "720");
        return address.isEmpty() || NOT_ONE.matcher(address).find()
                ? Optional.empty()
                : page.resolve(address).filter(url -> !url.equals(page.url()));
    }
}
