package dev.amble.reveal.signal;

import dev.amble.common.Internal;
import dev.amble.common.media.FileExtensions;
import dev.amble.common.media.FileTypes;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.Version;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Recognises link text that offers a larger picture: "original", "download", "full size", "1920 × 1080". */
@Internal
public final class FullSizeLinks {
    private static final Pattern ORIGINAL =
            Pattern.compile("\\boriginal[e]?\\b|\\borigine[e]?l\\b|download|herunterladen|télécharger|descargar"
                    + "|원본|다운로드|내려받기|原图|原圖|下载|オリジナル|原寸|ダウンロード|оригинал|скачать");
    private static final Pattern LARGE =
            Pattern.compile("\\bfull\\b|fullsize|\\b(hi|high)[- ]?res|\\blarge(r|st)?\\b|enlarge|\\bzoom|all sizes"
                    + "|actual size|volle größe|vergrößern|agrandir|taille réelle|tamaño completo|크게|확대|大图|拡大");
    private static final Pattern LESSER = Pattern.compile("\\b(small|medium|thumbnail|preview)\\b");
    private static final int LONGEST_LABEL = 60;

    private FullSizeLinks() {}

    public static Optional<Grade> grade(Element link) {
        if (namesOtherFile(link)) return Optional.empty();
        String label = label(link);
        if (ORIGINAL.matcher(label).find() && !LESSER.matcher(label).find()) return Optional.of(Grade.ORIGINAL);
        if (link.hasAttr("download") && !LESSER.matcher(label).find()) return Optional.of(Grade.ORIGINAL);
        boolean large = LARGE.matcher(label).find()
                || Box.inText(label.replace('-', ' ')).known();
        return large ? Optional.of(Grade.LARGE) : Optional.empty();
    }

    /** A post's attachments stand beside its pictures, behind the same script. */
    static boolean namesOtherFile(Element link) {
        return Stream.of(link.attr("download"), link.text())
                .flatMap(text -> FileExtensions.nameIn(text).stream())
                .map(FileExtensions::of)
                .anyMatch(FileTypes.USUAL::wants);
    }

    /** The URL affects the rank too: a link to {@code /medium/} is not the full-size picture. */
    public static Version version(Element link, WebUrl url, Grade offered) {
        int width = Math.max(
                Lightboxes.width(link),
                Box.inText(link.text().replace('-', ' ')).width());
        Version version = Version.of(url, Source.Evidence.LINK, offered, width);
        if (offered != Grade.LARGE) return version;
        return switch (Grade.of(url.path()).orElse(Grade.PLAIN)) {
            case ORIGINAL -> version.rankedAs(version.rank() + 1);
            case SMALL, MEDIUM -> version.rankedAs(version.rank() / 2);
            default -> version;
        };
    }

    /** The alt text of a picture in the link is its caption, and says nothing about the link. */
    private static String label(Element link) {
        String text = link.text().isBlank() && link.hasAttr("title") ? link.attr("title") : link.text();
        String label = text.isBlank() ? link.attr("aria-label") + " " + link.id() : text;
        return label.length() > LONGEST_LABEL ? "" : label.toLowerCase(Locale.ROOT);
    }
}
