package dev.amble.reveal.browser.goal;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.rules.PlatformRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a click changed on the page.
 *
 * @param displayed the picture that opened
 * @param settled whether it has finished loading and animating
 * @param requested the first requested image that is no thumbnail or icon, as with a canvas viewer
 * @param route the URL that a script has given the page
 */
record ClickResult(
        @Nullable Displayed displayed,
        boolean settled,
        @Nullable String requested,
        @Nullable String route) {
    /** @param versions those of its srcset that are larger, largest first */
    record Displayed(
            String url, List<Version> versions, @Nullable String link) {}

    record Version(String url, int width) {}

    /** A viewer may show a blurred or small stand-in until the picture itself has loaded. */
    boolean showsPicture() {
        return displayed != null
                && !WebUrl.parse(displayed.url())
                        .flatMap(url -> Grade.of(url.path()))
                        .equals(Optional.of(Grade.SMALL));
    }

    /** Likeliest largest first, and never the thumbnail that was clicked. */
    List<Source> sources(WebUrl thumbnail, List<WebUrl> navigations, PlatformRules rules) {
        List<Source> sources = new ArrayList<>();
        String picture = displayed == null ? requested : displayed.url();
        if (picture != null) WebUrl.parse(picture).map(rules::guesses).ifPresent(sources::addAll);
        if (displayed != null) {
            add(sources, displayed.link(), Source.Evidence.LINK, 0);
            displayed
                    .versions()
                    .forEach(version -> add(sources, version.url(), Source.Evidence.SRCSET, version.width()));
        }
        add(sources, picture, Source.Evidence.SHOWN, 0);
        navigations.forEach(target -> add(sources, target.toString(), Source.Evidence.LINK, 0));
        add(sources, route, Source.Evidence.LINK, 0);

        Map<WebUrl, Source> distinct = new LinkedHashMap<>();
        for (Source source : sources) {
            // A URL that the page names is not marked as a guess, even if a rule also produced it.
            distinct.merge(source.url(), source, (first, later) -> first.guessed() ? later : first);
        }
        distinct.remove(thumbnail);
        return List.copyOf(distinct.values());
    }

    private static void add(List<Source> sources, @Nullable String url, Source.Evidence evidence, int declaredPx) {
        if (url == null) return;
        WebUrl.parse(url).ifPresent(found -> sources.add(new Source(found, evidence, null, declaredPx)));
    }
}
