package dev.amble.common.job;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The limits on what is crawled from one seed.
 *
 * @param limit saved items for each seed
 * @param depth links from the seed
 * @param include regular expressions, of which one must occur in a URL, when there are any
 * @param allowHosts hosts besides the seed's; {@code *.example.com} covers a domain and all below it
 * @param ignoreRobotsTags whether robots meta tags and X-Robots-Tag are ignored, as a site's owner may wish
 * @param allowActions regular expressions for the links that are followed although they seem to act
 * @param maxSize of one file in bytes, if the job names one
 */
public record Scope(
        @Nullable Integer limit,
        @Nullable Integer depth,
        List<String> include,
        List<String> exclude,
        List<String> allowHosts,
        boolean ignoreRobotsTags,
        List<String> allowActions,
        @Nullable Long maxSize) {
    private static final long DEFAULT_MAX_SIZE = 2_000_000_000;

    /** The jobs that earlier releases stored have no {@code allowActions}. */
    public Scope {
        allowActions = requireNonNullElse(allowActions, List.of());
    }

    public Scope(
            @Nullable Integer limit,
            @Nullable Integer depth,
            List<String> include,
            List<String> exclude,
            List<String> allowHosts,
            boolean ignoreRobotsTags) {
        this(limit, depth, include, exclude, allowHosts, ignoreRobotsTags, List.of(), null);
    }

    public Scope(
            @Nullable Integer limit,
            @Nullable Integer depth,
            List<String> include,
            List<String> exclude,
            List<String> allowHosts) {
        this(limit, depth, include, exclude, allowHosts, false);
    }

    @Internal
    public long largestFile() {
        return requireNonNullElse(maxSize, DEFAULT_MAX_SIZE);
    }
}
