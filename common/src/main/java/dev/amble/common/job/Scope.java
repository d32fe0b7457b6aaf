package dev.amble.common.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a unit may go.
 *
 * @param limit saved items for each seed
 * @param depth links from the seed
 * @param include regular expressions, of which one must occur in a URL, when there are any
 * @param allowHosts hosts besides the seed's; {@code *.example.com} covers a domain and all below it
 * @param ignoreRobotsTags whether robots meta tags and X-Robots-Tag are passed over, as a site's owner may wish
 */
public record Scope(
        @Nullable Integer limit,
        @Nullable Integer depth,
        List<String> include,
        List<String> exclude,
        List<String> allowHosts,
        boolean ignoreRobotsTags) {

    public Scope(
            @Nullable Integer limit,
            @Nullable Integer depth,
            List<String> include,
            List<String> exclude,
            List<String> allowHosts) {
        this(limit, depth, include, exclude, allowHosts, false);
    }
}
