package dev.amble.reveal.survey;

import dev.amble.common.Internal;
import dev.amble.common.media.FileFormats;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.evidence.PictureEvidence;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Recognises logos, icons, avatars and other decoration by name. A name counts only if it has no other words: {@code
 * site-logo.png} is decoration, but {@code olympic-logo-1964.jpg} and the class {@code gallery-icon} are not.
 */
@Internal
public final class DecorationNames {
    private static final Set<String> IDENTITIES = Words.setOf("""
            logo logos logotype wordmark brand avatar gravatar userpic profile emoji emoticon smiley smilie smilies dccon captcha""");
    private static final Set<String> ORNAMENTS = Words.setOf("""
            icon icons ico favicon sprite sprites btn button badge banner bnr ad ads advert bullet bul arrow arr spacer divider
            separator spinner loading loader throbber rating callout bg noimage noimg nophoto placeholder missing rss qrcode""");
    private static final Set<String> CONTROLS = Words.setOf("""
            next prev previous back forward first last up down left right home top close search menu cart print zoom play
            download facebook twitter instagram youtube pinterest linkedin github kakao share mail email""");
    private static final Set<String> DETAILS = Words.setOf("""
            site main top bottom left right side header footer head foot nav navbar menu title custom default user author member
            comment my wp written img image pic picture small big large sm md lg xs mini white black dark light grey gray color
            mobile pc on off new wrap wrapper link box container go stock px no ajax png gif svg jpg jpeg webp""");
    private static final Set<String> PORTRAIT_DETAILS = union(DETAILS, Words.setOf("photo thumb"));
    private static final Set<String> FILE_WORDS = union(IDENTITIES, ORNAMENTS);

    /**
     * The only words that count in a photograph's file name, since a photograph may well show a profile, an icon or an arrow.
     */
    private static final Set<String> SURE_IN_PHOTOS =
            Words.setOf("logo avatar banner bnr btn bg noimage noimg nophoto placeholder spacer");

    private static final Pattern PREFIXED =
            Pattern.compile("(?i)(ico|icon|btn|bul|bg|logo|sprite)[-_].*|.*[-_](logo|icon|btn|sprite)(@\\dx)?\\.\\w+");
    private static final Set<String> FOLDERS = Words.setOf(
            "avatar avatars emoji emojis emoticon emoticons smilies smileys profile_images member_image banners");
    private static final Set<String> DRAWING_FOLDERS =
            Words.setOf("icon icons ico sprites buttons btn badges flags logos skin skins theme themes plugins");
    private static final Pattern HOSTS =
            Pattern.compile("(.*\\.)?(gravatar\\.com|shields\\.io|licensebuttons\\.net|s\\.w\\.org)|avatars\\d*\\..*");
    private static final int LARGEST_CONTROL = 100;

    private DecorationNames() {}

    static List<PictureEvidence> evidence(Figure figure, WebUrl page) {
        if (figure.kind() == Figure.Kind.LINK) return List.of();
        Element element = figure.element();
        WebUrl url = figure.shown();
        List<PictureEvidence> found = new ArrayList<>();
        if (Links.isAd(url)) found.add(PictureEvidence.decisive(Rule.HOST_AD, "its address is an ad server's"));
        if (isDeclaredIdentity(element) || isIdentity(url)) {
            found.add(PictureEvidence.strong(Rule.NAME_LOGO, "it is named as a logo, avatar or emoji"));
        } else if (isOrnament(url) || isOrnament(figure)) {
            found.add(PictureEvidence.strong(Rule.NAME_ICON, "it is named as an icon, button or banner"));
        }
        if (element.parents().stream().limit(2).anyMatch(DecorationNames::wrapsIdentity)) {
            found.add(PictureEvidence.weak(Rule.CLASS_PROFILE, "its wrapper is named as a logo's or a profile's"));
        }
        decorationFolder(url, page)
                .ifPresent(folder ->
                        found.add(PictureEvidence.weak(Rule.PATH_FOLDER, "it lies in a folder named " + folder)));
        return found;
    }

    /** Whether the page or the host says outright what it is. A file's name only suggests it. */
    static boolean isDeclared(Figure figure) {
        return isDeclaredIdentity(figure.element())
                || isOrnament(figure)
                || HOSTS.matcher(figure.shown().host().name()).matches();
    }

    private static boolean isDeclaredIdentity(Element element) {
        return element.attr("alt").strip().equalsIgnoreCase("logo") || namesIdentity(element);
    }

    /** By the URL alone, for a picture that no markup surrounds. */
    public static boolean match(WebUrl picture, WebUrl page) {
        return isIdentity(picture)
                || isOrnament(picture)
                || decorationFolder(picture, page).isPresent();
    }

    private static boolean isIdentity(WebUrl picture) {
        return HOSTS.matcher(picture.host().name()).matches()
                || (isNamed(picture) && Words.anyIn(picture.fileName(), IDENTITIES));
    }

    private static boolean isOrnament(WebUrl picture) {
        return picture.extension().equals("ico") || isNamed(picture);
    }

    private static boolean isOrnament(Figure figure) {
        if (figure.photographic()) return false;
        Element element = figure.element();
        return Words.namesOf(element).anyMatch(name -> Words.saysOnly(name, ORNAMENTS, DETAILS))
                || (figure.size().shorter() < LARGEST_CONTROL
                        && element.closest("a, button") != null
                        && Words.saysOnly(figure.shown().fileName(), CONTROLS, DETAILS));
    }

    private static boolean isNamed(WebUrl picture) {
        String name = picture.fileName();
        if (FileFormats.PHOTOGRAPHS.matches(picture)) return Words.saysOnly(name, SURE_IN_PHOTOS, DETAILS);
        return Words.saysOnly(name, FILE_WORDS, DETAILS)
                || (PREFIXED.matcher(name).matches() && !picture.path().contains("/upload"));
    }

    /** A folder that also holds the page is ignored: it may be a gallery of icons. */
    private static Optional<String> decorationFolder(WebUrl picture, WebUrl page) {
        boolean photo = FileFormats.PHOTOGRAPHS.matches(picture);
        return picture.http().pathSegments().stream()
                .filter(folder -> FOLDERS.contains(folder) || (!photo && DRAWING_FOLDERS.contains(folder)))
                .filter(folder -> !page.http().pathSegments().contains(folder))
                .findFirst();
    }

    /** A "profile" element with several pictures is page layout, not an avatar's wrapper. */
    private static boolean wrapsIdentity(Element wrapper) {
        return namesIdentity(wrapper)
                && !wrapper.nameIs("body")
                && wrapper.stream()
                                .filter(inner -> inner.nameIs("img"))
                                .limit(3)
                                .count()
                        <= 2;
    }

    private static boolean namesIdentity(Element element) {
        return Words.namesOf(element)
                .anyMatch(name -> !name.startsWith("no") && Words.saysOnly(name, IDENTITIES, PORTRAIT_DETAILS));
    }

    private static Set<String> union(Set<String> one, Set<String> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toUnmodifiableSet());
    }
}
