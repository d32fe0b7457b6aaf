package dev.amble.reveal.figure;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells addresses from the other things that attributes and scripts hold. */
public final class Addresses {
    private static final Pattern NOT_ONE = Pattern.compile("[{}<>\"\\n]|^[#\\[]|^\\.\\w+$|,\\s|\\.\\w{3,4}\\s+\\d");
    private static final Pattern ROOTED = Pattern.compile("(?i)(https?:)?/\\S+|\\.\\.?/\\S+|[\\w/.-]+\\.\\w+\\?\\S+");

    /** Shopify's themes leave the width to a script. */
    private static final String WIDTH_SLOT = "{width}";

    private Addresses() {}

    /** A value that ends like a picture's name. */
    public static Optional<WebUrl> picture(Html page, String value) {
        return value.indexOf('.') < 0 ? Optional.empty() : written(page, value).filter(Extensions::picture);
    }

    /** A value that ends like a picture's name, or is unmistakably an address and not that of some other file. */
    public static Optional<WebUrl> any(Html page, String value) {
        return ROOTED.matcher(value.strip()).matches()
                ? written(page, value).filter(url -> Extensions.picture(url) || Extensions.mayBePage(url))
                : picture(page, value);
    }

    /** A value that is meant as an address, unless it is empty or a template. */
    static Optional<WebUrl> written(Html page, String value) {
        String address = value.strip().replace(WIDTH_SLOT, "720");
        return address.isEmpty() || NOT_ONE.matcher(address).find()
                ? Optional.empty()
                : page.resolve(address).filter(url -> !url.equals(page.url()));
    }
}
