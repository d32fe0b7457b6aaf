package dev.amble.frontier.offline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.out.PortableName;
import dev.amble.common.spill.Index;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Escapes;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Gives each saved URL a path that Linux, macOS and Windows accept, and that no other has. The seed's site lies at the
 * top, and other sites under {@code _sites}. Only hashes are kept, outside the heap, so any number of URLs fit.
 */
@Internal
public final class SitePaths {
    private static final int LONGEST_NAME_BYTES = 100;
    /** Windows allows a whole path 260 characters, those of the export's own folder included. */
    private static final int LONGEST_FOLDERS = 80;

    private final Index forms = new Index();
    private final Index taken = new Index();
    private final List<String> extensions = new ArrayList<>();
    private final Function<WebUrl, Optional<WebUrl>> redirects;
    private final String home;

    /**
     * @param seeds if they are on several sites, none lies at the top
     * @param redirects says where a URL led, if it did
     */
    public SitePaths(List<WebUrl> seeds, Function<WebUrl, Optional<WebUrl>> redirects) {
        List<String> sites = seeds.stream().map(SitePaths::siteOf).distinct().toList();
        this.home = sites.size() == 1 ? sites.get(0) : "";
        this.redirects = redirects;
    }

    /** Equal for a page's http and https, and www and bare, forms. */
    public static UUID keyOf(WebUrl url) {
        return Digests.key(UrlKey.text(url).replaceFirst("^https?://(www\\.)?", ""));
    }

    /** @param extension that the file must have, since a browser goes by it */
    public void add(WebUrl url, String extension) throws IOException {
        if (forms.get(keyOf(url)).isPresent()) return;
        if (!extensions.contains(extension)) extensions.add(extension);
        UUID plain = Digests.key(PortableName.folded(path(url, extension, false)));
        boolean clashes = taken.get(plain).isPresent();
        taken.put(plain, 0);
        forms.put(keyOf(url), 2L * extensions.indexOf(extension) + (clashes ? 1 : 0));
    }

    /** Empty for a URL that was not added, and did not lead to one that was. */
    public Optional<String> of(WebUrl url) {
        return own(url).or(() -> redirects.apply(url).flatMap(this::own));
    }

    /** A link from one file to another, as it is written in a page. */
    public static String relative(String from, String to) {
        List<String> source = List.of(from.split("/"));
        List<String> target = List.of(to.split("/"));
        int shared = 0;
        while (shared < Math.min(source.size(), target.size()) - 1
                && source.get(shared).equals(target.get(shared))) {
            shared++;
        }
        return "../".repeat(source.size() - 1 - shared)
                + target.stream()
                        .skip(shared)
                        .map(name -> URLEncoder.encode(name, UTF_8).replace("+", "%20"))
                        .collect(Collectors.joining("/"));
    }

    private Optional<String> own(WebUrl url) {
        OptionalLong form = forms.get(keyOf(url));
        return form.isEmpty()
                ? Optional.empty()
                : Optional.of(path(url, extensions.get((int) (form.getAsLong() / 2)), form.getAsLong() % 2 == 1));
    }

    private String path(WebUrl given, String extension, boolean withHash) {
        WebUrl url = WebUrl.stored(UrlKey.text(given));
        List<String> segments = url.segments().stream().map(SitePaths::readable).toList();
        String folders = segments.subList(0, segments.size() - 1).stream()
                .map(SitePaths::folderName)
                .map(name -> name + "/")
                .collect(Collectors.joining());
        boolean tooDeep = folders.length() > LONGEST_FOLDERS;
        String last = segments.get(segments.size() - 1);
        String stem = last.replaceFirst("(?i)\\.(html?|" + Pattern.quote(extension) + ")$", "");
        stem = (stem.isEmpty() ? "index" : stem) + (url.query() == null ? "" : "_" + readable(url.query()));
        String name = PortableName.stem(stem, LONGEST_NAME_BYTES);
        if (withHash || tooDeep || name.isEmpty()) {
            name += "_" + keyOf(url).toString().substring(0, 8);
        }
        String site = siteOf(url).equals(home) ? "" : "_sites/" + folderName(siteOf(url)) + "/";
        return site + (tooDeep ? "_deep/" : folders) + name + "." + extension;
    }

    /** Every file has an extension and no folder has one, so a file and a folder never share a name. */
    private static String folderName(String segment) {
        String name = PortableName.stem(segment, LONGEST_NAME_BYTES);
        return name.isEmpty() || name.matches(".*\\.\\d*[A-Za-z]\\w*") ? name + "_" : name;
    }

    /** A name that was escaped in another charset than UTF-8 keeps its escapes, without their signs. */
    private static String readable(String escaped) {
        String text = Escapes.decoded(escaped);
        return text.contains("\uFFFD") ? escaped.replace("%", "") : text;
    }

    private static String siteOf(WebUrl url) {
        return url.origin().replaceFirst("^https?://(www\\.)?", "");
    }
}
