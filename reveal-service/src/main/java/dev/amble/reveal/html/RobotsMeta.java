package dev.amble.reveal.html;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Document;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges a page's robots meta tags with its X-Robots-Tag headers, so that one check covers both. */
public final class RobotsMeta {
    private static final Set<String> FOR_US = Words.setOf("robots amble");
    private static final int MOST_TAGS = 8;

    private RobotsMeta() {}

    /** Idempotent, which matters after a 304. */
    public static Document addTo(Document document, Html page) {
        List<String> said = page.metas()
                .filter(meta -> FOR_US.contains(meta.attr("name").strip().toLowerCase(Locale.ROOT)))
                .limit(MOST_TAGS)
                .map(meta -> Html.caption(meta.attr("content")))
                .toList();
        if (said.isEmpty()) return document;
        return with(
                document,
                Stream.concat(requireNonNullElse(document.robotsTag(), "").lines(), said.stream())
                        .distinct()
                        .collect(Collectors.joining("\n")));
    }

    public static Document with(Document document, @Nullable String robotsTag) {
        return new Document(
                document.url(),
                document.body(),
                document.contentType(),
                document.etag(),
                document.lastModified(),
                robotsTag,
                document.fileName(),
                document.referrerPolicy(),
                document.next());
    }
}
