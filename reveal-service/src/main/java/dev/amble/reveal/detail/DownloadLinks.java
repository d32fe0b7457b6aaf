package dev.amble.reveal.detail;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.signal.FullSizeLinks;
import dev.amble.reveal.survey.DecorationNames;
import dev.amble.reveal.survey.Sighting;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds links on a detail page that offer its picture, by their text or their file name. */
record DownloadLinks(Html page, Margins margins, MainPicture mainPicture) {
    private static final Pattern ABOUT_THE_PICTURE = Pattern.compile(
            "original (image|file|size|photo)|(view|see|show) original|full[- ]?(size|res)|all sizes|원본");

    /** A page that lists sizes costs an extra request, so it ranks below a direct full-size file. */
    private static final int RANK_OF_PAGE = 2000;

    List<Version> versions(List<Sighting> pictures) {
        Set<Element> ofOthers = pictures.stream()
                .filter(picture -> picture.figure().kind() != Figure.Kind.LINK
                        && !mainPicture.main().equals(Optional.of(picture)))
                .flatMap(picture -> picture.tile().link().stream())
                .collect(Collectors.toSet());
        return page.document().select("a[href]").stream()
                .filter(link -> !ofOthers.contains(link))
                .flatMap(link -> page.target(link).flatMap(url -> version(link, url)).stream())
                .toList();
    }

    private Optional<Version> version(Element link, WebUrl url) {
        Optional<Grade> offered =
                FullSizeLinks.grade(link).or(() -> Optional.of(Grade.LARGE).filter(grade -> offersMedium(link)));
        if (Extensions.picture(url) && !Extensions.pageAboutFile(url)) {
            boolean named = mainPicture.names(url);
            if (!named && DecorationNames.match(url, page.url())) return Optional.empty();
            return offered.or(() -> Optional.of(Grade.LARGE).filter(grade -> named))
                    .map(grade -> FullSizeLinks.version(link, url, grade));
        }
        return offered.filter(grade -> Extensions.mayBePage(url)
                        && !Links.isAd(url)
                        && !Links.isService(url)
                        && isAboutPicture(link, url))
                .map(grade -> FullSizeLinks.version(link, url, grade))
                .map(version -> version.grade() == Grade.ORIGINAL ? version : version.rankedAs(RANK_OF_PAGE));
    }

    /** If the shown picture is named "small", even "medium" is larger. */
    private boolean offersMedium(Element link) {
        return link.text().strip().equalsIgnoreCase("medium")
                && mainPicture
                        .main()
                        .flatMap(main -> Grade.of(main.shown().path()))
                        .equals(Optional.of(Grade.SMALL));
    }

    /** "Download" may also be a menu entry, and "original" a link to the picture's source. */
    private boolean isAboutPicture(Element link, WebUrl url) {
        boolean onPictureHost = mainPicture
                .main()
                .filter(main -> main.shown().host().equals(url.host()))
                .isPresent();
        if (!onPictureHost && !Links.sameSite(url, page.url())) return false;
        return link.hasAttr("download")
                || mainPicture.names(url)
                || ABOUT_THE_PICTURE.matcher(Words.label(link)).find()
                || (sharesId(url) && !(link.closest("nav") != null && margins.hold(link)));
    }

    private boolean sharesId(WebUrl url) {
        Set<String> own = ids(page.url()).collect(Collectors.toSet());
        return url.path().startsWith(page.url().path() + "/") || ids(url).anyMatch(own::contains);
    }

    private static Stream<String> ids(WebUrl url) {
        return Stream.of((url.path() + "?" + url.http().encodedQuery()).split("[^\\p{Alnum}]+"))
                .filter(part -> part.chars().anyMatch(Character::isDigit));
    }
}
