package dev.amble.reveal.page;

import dev.amble.common.Internal;
import dev.amble.common.markup.PageReferences;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.file.OfferedFiles;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Refresh;
import dev.amble.reveal.html.ScriptLinks;
import dev.amble.reveal.standin.SoftErrorDetector;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Reads a page for a {@code pages} job: its title, and the pages that it leads to. */
public final class PageReader {
    private static final Pattern SEQUENCE = Pattern.compile("(?i)(^|\\s)(next|prev)($|\\s)");

    private PageReader() {}

    public static Finding.Page read(Html page) {
        return read(page, false);
    }

    /**
     * The fingerprint is also computed, unasked, if trap detection will need it: when the page links to itself with
     * other queries, or to subfolders by relative links.
     */
    public static Finding.Page read(Html page, boolean withGist) {
        return read(page, withGist, link -> true, file -> {});
    }

    /** The same, with only the links that the filter keeps. It is told of the files that are passed over. */
    @Internal
    public static Finding.Page read(Html page, boolean withGist, FindingFilter filter) {
        return read(page, withGist, filter::keeps, filter::report);
    }

    /** What the page needs in order to be shown. */
    @Internal
    public static List<WebUrl> assets(Html page, FindingFilter filter) {
        return PageReferences.assets(page.document()).stream()
                .flatMap(written -> page.resolve(written).stream())
                .distinct()
                .filter(asset -> !asset.equals(page.url()) && filter.keepsFile(asset))
                .limit(Finding.MOST_LINKS)
                .toList();
    }

    /** {@code wanted} is asked once for each link. */
    private static Finding.Page read(Html page, boolean withGist, Predicate<WebUrl> wanted, Consumer<LeftOut> files) {
        Set<WebUrl> unwanted = new HashSet<>();
        Set<WebUrl> links = new LinkedHashSet<>();
        Set<WebUrl> parts = new LinkedHashSet<>();
        boolean leadsBelow = false;
        for (Element element : page.document()) {
            if (links.size() > Finding.MOST_LINKS) break;
            boolean link = isLink(element);
            WebUrl url = (link ? page.target(element) : partOrMove(page, element)).orElse(null);
            if (url == null || !Extensions.mayBePage(url)) {
                if (link && url != null) files.accept(OfferedFiles.passedOver(url));
                if (!link) OfferedFiles.passedOver(page, element).ifPresent(files);
                continue;
            }
            if (!links.contains(url) && (unwanted.contains(url) || !wanted.test(url))) {
                unwanted.add(url);
                continue;
            }
            links.add(url);
            if (!link) parts.add(url);
            leadsBelow = leadsBelow || (link && isBelow(element.attr("href")));
        }
        String withQuery = page.url().origin() + page.url().path() + "?";
        boolean gist = withGist
                || leadsBelow
                || links.stream().anyMatch(url -> url.toString().startsWith(withQuery));
        return new Finding.Page(
                page.title(),
                List.copyOf(links),
                page.scripted(),
                parts.isEmpty() ? null : List.copyOf(parts),
                gist ? GistReader.read(page) : null,
                SoftErrorDetector.fingerprint(page).orElse(null),
                UnfollowedControls.needBrowser(page),
                null,
                null);
    }

    private static boolean isBelow(String href) {
        return href.indexOf('/') > 0 && href.indexOf(':') < 0 && !href.startsWith("..");
    }

    private static boolean isLink(Element element) {
        return switch (element.normalName()) {
            case "a", "area" -> true;
            case "link" -> SEQUENCE.matcher(element.attr("rel")).find() || element.hasAttr("hreflang");
            default -> ScriptLinks.mayLead(element);
        };
    }

    private static Optional<WebUrl> partOrMove(Html page, Element element) {
        return switch (element.normalName()) {
            case "frame", "iframe" ->
                page.resolve(element.attr(element.hasAttr("data-src") ? "data-src" : "src"))
                        .filter(frame -> !frame.equals(page.url()));
            case "meta" -> Refresh.of(page, element);
            default -> Optional.empty();
        };
    }
}
