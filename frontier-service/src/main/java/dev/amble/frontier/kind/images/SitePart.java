package dev.amble.frontier.kind.images;

import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** The part of a site that lies below one page: the paths under its own, or its query with more parameters. */
record SitePart(WebUrl top) {
    private static final Pattern ENDING = Pattern.compile("(/page/\\d+)?(/|/(index|default)\\.\\w+|\\.\\w{2,5})?$");
    private static final Pattern PAGE_PARAMETER = Pattern.compile("(?i)page|paged|pg|offset|start|utm_\\w+");

    boolean holds(WebUrl link) {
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
