package dev.amble.reveal.rules;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Guesses the address of an original from that of its thumbnail. */
@Component
public final class PlatformRules {
    private static final Pattern WORDPRESS = Pattern.compile("(.*/wp-content/uploads/.*)-\\d+x\\d+(\\.\\w+)");

    /** Likeliest first, and never the address itself. */
    public List<Source> guesses(WebUrl url) {
        Matcher resized = WORDPRESS.matcher(url.toString());
        return resized.matches()
                ? List.of(new Source(WebUrl.of(resized.replaceFirst("$1$2")), Source.Evidence.RULE, "wordpress", 0))
                : List.of();
    }
}
