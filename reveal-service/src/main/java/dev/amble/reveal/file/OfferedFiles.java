package dev.amble.reveal.file;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.media.FileExtensions;
import dev.amble.common.media.FileFormat;
import dev.amble.common.media.FileFormats;
import dev.amble.common.media.FileTypes;
import dev.amble.common.message.FileLink;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.ScriptLinks;
import dev.amble.reveal.html.Words;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the files that a page links to or embeds. Only a link's answer can confirm that it is one. */
@Internal
public final class OfferedFiles {
    private static final Set<String> PLAYERS = Words.setOf("video audio source embed object iframe");
    private static final Pattern DOWNLOAD_SCRIPT = Pattern.compile(
            "(?i)download(?!s)|attach(?!ment_id)|file_?(down|get|id|no|sn|seq)|(get|down)_?file|\\bdown\\.");
    private static final Pattern DOWNLOAD_LABEL = Pattern.compile("\\W*(download|다운로드|내려받기|첨부 ?파일|ダウンロード|下载)\\W*");
    private static final Set<FileFormat.Kind> NOT_OFFERED =
            EnumSet.of(FileFormat.Kind.ASSET, FileFormat.Kind.PAGE, FileFormat.Kind.SERVER_SCRIPT);
    private static final FileFormats STREAMS = FileFormats.ofKind(FileFormat.Kind.STREAM);

    private OfferedFiles() {}

    /** In page order, once each. */
    public static List<FileLink> on(Html page, FileTypes wanted) {
        Map<WebUrl, FileLink> files = new LinkedHashMap<>();
        for (Element link : page.anchors()) {
            page.pageOrFile(link)
                    .map(url -> new FileLink(url, nameOf(link)))
                    .filter(file -> isFile(file, link, wanted))
                    .ifPresent(file -> files.merge(file.url(), file, (first, later) -> isNamed(first) ? first : later));
        }
        embedded(page).forEach(url -> files.putIfAbsent(url, new FileLink(url, "")));
        return files.values().stream().limit(Finding.MOST_LINKS).toList();
    }

    /** What a crawl of pages passes over, because the address says that it is a file. */
    public static Optional<LeftOut> passedOver(Html page, Element element) {
        Optional<WebUrl> target = PLAYERS.contains(element.normalName()) ? embeddedBy(element, page) : Optional.empty();
        return target.map(OfferedFiles::passedOver);
    }

    public static LeftOut passedOver(WebUrl file) {
        return isStream(file) ? stream(file) : LeftOut.by(Rule.LINK_FILE, file, "it is a file, and no page");
    }

    public static boolean isStream(WebUrl url) {
        return STREAMS.matches(url);
    }

    public static LeftOut stream(WebUrl url) {
        return LeftOut.by(Rule.LINK_STREAM, url, "it is a stream, whose pieces Amble does not join");
    }

    /** A link that names a file, but whose script could not be read. */
    public static Optional<LeftOut> behindScript(Html page) {
        return page.anchors().stream()
                .filter(link ->
                        ScriptLinks.runsScript(link) && page.pageOrFile(link).isEmpty())
                .map(OfferedFiles::nameOf)
                .filter(text -> FileExtensions.nameIn(text).isPresent() || saysDownload(text))
                .findFirst()
                .map(text -> LeftOut.by(
                        Rule.LINK_SCRIPT, page.url(), "a script that could not be read offers \"" + text + "\""));
    }

    private static boolean isFile(FileLink file, Element link, FileTypes wanted) {
        WebUrl url = file.url();
        String extension = FileExtensions.of(url.fileName());
        if (link.hasAttr("download") || wanted.words().contains(extension)) return true;
        if (hasFileExtension(url)) return !Extensions.pageAboutFile(url);
        if (isNamedInQuery(url, wanted)) return true;
        String address = url.path() + "?" + requireNonNullElse(url.query(), "");
        boolean byId = address.chars().anyMatch(Character::isDigit);
        return isNamed(file) || (byId && (DOWNLOAD_SCRIPT.matcher(address).find() || saysDownload(file.text())));
    }

    private static boolean hasFileExtension(WebUrl url) {
        return FileFormat.of(url.extension())
                .filter(format -> !NOT_OFFERED.contains(format.kind()))
                .isPresent();
    }

    /** As in {@code fetch.php?media=plan.pdf}. */
    private static boolean isNamedInQuery(WebUrl url, FileTypes wanted) {
        return Stream.of(requireNonNullElse(url.query(), "").split("&"))
                .map(FileExtensions::of)
                .anyMatch(extension -> FileFormats.NOT_PAGES.has(extension) && wanted.wants(extension));
    }

    private static boolean isNamed(FileLink file) {
        return FileExtensions.nameIn(file.text())
                .flatMap(name -> FileFormat.of(FileExtensions.of(name)))
                .filter(format -> !NOT_OFFERED.contains(format.kind()))
                .isPresent();
    }

    private static boolean saysDownload(String text) {
        return DOWNLOAD_LABEL.matcher(text.toLowerCase(Locale.ROOT)).matches();
    }

    private static String nameOf(Element link) {
        return Html.caption(Stream.of(link.attr("download"), link.text(), link.attr("title"))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse(""));
    }

    private static Stream<WebUrl> embedded(Html page) {
        return page.document().stream()
                .filter(element -> PLAYERS.contains(element.normalName()))
                .flatMap(player -> embeddedBy(player, page).stream());
    }

    /** Whatever a {@code video} or {@code audio} plays is a file. A frame or an object may also hold a page. */
    private static Optional<WebUrl> embeddedBy(Element player, Html page) {
        String written = player.attr(player.nameIs("object") ? "data" : player.hasAttr("src") ? "src" : "data-src");
        boolean plays = player.closest("video, audio") != null;
        return written.isBlank()
                ? Optional.empty()
                : page.resolve(written).filter(url -> plays || hasFileExtension(url));
    }
}
