package dev.amble.frontier.links;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** The part of a site that lies below one page: the paths under its own, or its query with more parameters. */
@Internal
public record SitePart(WebUrl top) {
    private static final Pattern ENDING = Pattern.compile("(/page/\\d+)?(/|/(index|default)\\.\\w+|\\.\\w{2,5})?$");
    private static final Pattern PAGE_PARAMETER = Pattern.compile("(?i)page|paged|pg|offset|start|utm_\\w+");

    /** The page's folder. A last name without an extension, as in /docs, is taken for a folder. */
    public static SitePart folderOf(WebUrl page) {
        String path = page.path();
        String folder = page.extension().matches("[a-z]{2,5}") ? path.substring(0, path.lastIndexOf('/') + 1) : path;
        return new SitePart(WebUrl.stored(page.origin() + (folder.endsWith("/") ? folder : folder + "/")));
    }

    public boolean holds(WebUrl link) {
        HttpUrl seed = top.http();
        List<String> selecting = seed.queryParameterNames().stream()
                .filter(PAGE_PARAMETER.asMatchPredicate().negate())
                .toList();
        if (selecting.isEmpty()) {
            return (link.path() + "/").startsWith(ENDING.matcher(top.path()).replaceFirst("") + "/");
        }
        return link.path().equals(top.path())
                && selecting.stream()
                        .allMatch(name -> Objects.equals(
                                seed.queryParameter(name), link.http().queryParameter(name)));
    }
}
