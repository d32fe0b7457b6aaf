package dev.amble.reveal.detail;

import dev.amble.common.message.Finding;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.PictureName;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.rules.PlatformRules;
import dev.amble.reveal.signal.PreviewImage;
import dev.amble.reveal.survey.DecorationNames;
import dev.amble.reveal.survey.PictureFinder;
import dev.amble.reveal.survey.Selection;
import dev.amble.reveal.survey.Sighting;
import dev.amble.reveal.survey.VersionRanking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Finds the versions of one picture on its detail page, ignoring neighbouring pictures and site decoration. */
@Component
public final class DetailReader {
    private static final int MIN_PX = 200;

    /** The title of an error page that was sent with status 200. */
    private static final Pattern ERROR =
            Pattern.compile("(?i)^\\W*(error|oops|40[34]|log ?in|sign ?in|로그인|오류|에러)\\s*($|[^\\p{L}\\p{N}\\s]|\\d)"
                    + "|not found|(does not|doesn't|no longer) exists?|no longer available|(been|was) (removed|deleted)|access denied"
                    + "|nicht gefunden|introuvable|no encontrad|찾을 수 없|존재하지 않|삭제된|권한이 없|見つかりません|不存在");

    /** A name that looks generated for an upload, unlike that of a site-wide preview image. */
    private static final Pattern GENERATED_NAME = Pattern.compile("\\d{6}|[0-9a-f]{10}");

    private final PlatformRules rules;
    private final VersionRanking ranking;

    public DetailReader(PlatformRules rules) {
        this.rules = rules;
        ranking = new VersionRanking(rules);
    }

    public Finding.Detail read(Html page, WebUrl shown) {
        var finder = new PictureFinder(page, Selection.WHOLE, rules);
        List<Sighting> pictures = finder.pictures(
                MIN_PX, figure -> !figure.shown().equals(shown) && PictureName.kin(figure.shown(), shown));
        Optional<Version> preview =
                PreviewImage.of(page).filter(version -> !DecorationNames.match(version.url(), page.url()));
        var mainPicture = new MainPicture(
                shown, page.url(), pictures, preview.map(Version::url).orElse(null));
        if (!mainPicture.recognised() && saysError(page)) return new Finding.Detail(List.of(), false);

        boolean album = AlbumDetector.isAlbum(page.url(), pictures, mainPicture);
        Optional<Sighting> main = mainPicture.main().filter(picture -> !album || mainPicture.matchesThumbnail(picture));
        List<Version> versions = new ArrayList<>();
        if (!album) versions.addAll(new DownloadLinks(page, finder.margins(), mainPicture).versions(pictures));
        main.ifPresent(picture -> versions.addAll(picture.versions()));
        main.ifPresent(picture -> versions.add(asMain(picture)));
        finder.data().pictures().stream()
                .filter(picture -> picture.versions().stream().anyMatch(version -> mainPicture.names(version.url())))
                .forEach(picture -> versions.addAll(picture.versions()));
        preview.filter(version -> mainPicture.names(version.url()) || (!album && mayShow(version.url(), main)))
                .ifPresent(version -> versions.add(version.rankedAs(
                        main.map(picture -> rankBeside(picture, version)).orElse(1))));
        int least = main.map(picture -> picture.figure().file().width()).orElse(0);
        List<Version> useful = versions.stream()
                .filter(version -> version.width() > 0 ? version.width() >= least : version.grade() != Grade.SMALL)
                .sorted(Version.LARGEST_FIRST)
                .toList();
        return new Finding.Detail(ranking.inOrder(useful, shown), album, page.title());
    }

    /** Whatever size it is laid out at, the main picture is likelier to be large than a plainly named alternative. */
    private static Version asMain(Sighting picture) {
        Version version = picture.shownVersion();
        return version.rankedAs(Math.max(
                version.rank(),
                Version.of(picture.shown(), version.evidence(), Grade.PLAIN).rank()));
    }

    /** A preview of unknown size comes last, unless the main picture is known to be a reduced copy. */
    private static int rankBeside(Sighting main, Version preview) {
        boolean thumbnail = Grade.of(preview.url().path()).equals(Optional.of(Grade.SMALL));
        return thumbnail ? 1 : main.figure().file().width() + 1;
    }

    private static boolean mayShow(WebUrl preview, Optional<Sighting> main) {
        return main.map(picture -> preview.host().equals(picture.shown().host())
                        && GENERATED_NAME.matcher(preview.fileName()).find())
                .orElse(true);
    }

    private static boolean saysError(Html page) {
        return page.document().select("title, h1, h2, .error").stream()
                .limit(4)
                .anyMatch(heading -> ERROR.matcher(heading.text()).find());
    }
}
