package dev.amble.frontier.offline;

import dev.amble.common.Internal;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.nio.charset.Charset;
import java.util.function.UnaryOperator;

/**
 * Rewrites the addresses in one file of an offline copy. What the copy holds gets a relative path, and all else its whole
 * address on the web.
 *
 * @param base that the file's addresses are relative to
 * @param path of the file
 */
@Internal
public record OfflineLinks(SitePaths paths, WebUrl base, Charset charset, String path)
        implements UnaryOperator<String> {
    @Override
    public String apply(String written) {
        int mark = written.indexOf('#');
        String fragment = mark < 0 ? "" : written.substring(mark).strip();
        if (written.strip().startsWith("#") || written.length() > WebUrl.LONGEST) return written;
        return base.resolve(written, charset)
                .map(url -> paths.of(url)
                                .map(target -> SitePaths.relative(path, target))
                                .orElseGet(() -> UrlKey.withoutCredentials(url).toString())
                        + fragment)
                .orElse(written);
    }
}
