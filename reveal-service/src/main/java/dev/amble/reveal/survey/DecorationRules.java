package dev.amble.reveal.survey;

import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.evidence.PictureEvidence;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/**
 * Recognises decoration (icons, banners, ads) by size, position and link. A picture with a full-size version never is.
 */
final class DecorationRules {
    private static final int LARGEST_PIXEL = 3;
    private static final int LARGEST_ICON = 64;
    private static final int LARGEST_AVATAR = 128;
    private static final int SMALLEST_THUMBNAIL = 40;
    static final int LARGE = 400;
    private static final int SLIMMEST = 6;
    private static final int TALLEST_STRIP = 130;

    /** The advertising industry's standard rectangles, which a photograph may also happen to fill. */
    private static final Set<Box> AD_SIZES = Set.of(
            new Box(300, 250),
            new Box(336, 280),
            new Box(300, 600),
            new Box(160, 600),
            new Box(120, 600),
            new Box(970, 250),
            new Box(320, 100),
            new Box(234, 60),
            new Box(125, 125),
            new Box(88, 31));

    private final Html page;
    private final Margins margins;
    private final int largestIcon;
    private final Set<WebUrl> homes;

    DecorationRules(Html page, Margins margins, int minPx) {
        this.page = page;
        this.margins = margins;
        largestIcon = Math.min(LARGEST_ICON, minPx - 1);
        homes = page.document().select("link[rel=home]").stream()
                .flatMap(home -> page.resolve(home.attr("href")).stream())
                .collect(Collectors.toSet());
    }

    List<PictureEvidence> evidence(Sighting sighting) {
        Figure figure = sighting.figure();
        if (figure.kind() == Figure.Kind.LINK || sighting.offersFull()) return List.of();
        List<PictureEvidence> found = new ArrayList<>();
        Box size = figure.size();
        String shownAt = "it is shown at " + size.longer() + " px";
        if (size.within(Math.min(LARGEST_PIXEL, largestIcon))) {
            found.add(PictureEvidence.decisive(Rule.SIZE_PIXEL, shownAt));
        } else if (isIcon(sighting)) {
            found.add(PictureEvidence.strong(Rule.SIZE_ICON, shownAt));
        } else if (size.within(LARGEST_AVATAR)
                && sighting.link() == null
                && sighting.versions().isEmpty()) {
            found.add(PictureEvidence.weak(Rule.SIZE_SMALL, shownAt));
        }
        if (isStrip(figure.layout()) || isStrip(figure.file())) {
            found.add(PictureEvidence.strong(Rule.SIZE_BANNER, "it has the shape of a banner"));
        }
        linkEvidence(sighting).ifPresent(found::add);
        return found;
    }

    /** In a book, a "sidebar" is a box within the text, so an unlinked figure there is content. */
    boolean inMargin(Sighting sighting) {
        Element element = sighting.figure().element();
        Budget.check();
        return margins.hold(element)
                && !sighting.offersFull()
                && (sighting.link() != null || element.closest(".figure, .sidebar figure") == null);
    }

    private static boolean isStrip(Box box) {
        return box.shorter() > 0 && box.shorter() <= TALLEST_STRIP && box.longer() >= SLIMMEST * box.shorter();
    }

    /** A small thumbnail that leads somewhere is no icon. */
    private boolean isIcon(Sighting sighting) {
        Box size = sighting.figure().size();
        if (!size.within(largestIcon)) return false;
        WebUrl link = sighting.link();
        boolean leads = link == null
                ? ClickHandlerDetector.looksClickable(sighting.tile())
                : Links.sameSite(link, page.url()) && !Links.isService(link);
        return size.longer() < SMALLEST_THUMBNAIL || !leads;
    }

    private Optional<PictureEvidence> linkEvidence(Sighting sighting) {
        Figure figure = sighting.figure();
        Element link = sighting.tile().link().orElse(null);
        if (link == null || link.attr("href").isBlank() || link.attr("href").startsWith("#")) return Optional.empty();
        WebUrl target = page.resolve(link.attr("href")).orElse(null);
        if (target == null) return Optional.empty();
        boolean otherSite = !Links.sameSite(target, page.url());
        if (Links.isSponsored(link) || Links.isAd(target) || (otherSite && AD_SIZES.contains(figure.size()))) {
            return Optional.of(PictureEvidence.decisive(Rule.LINK_SPONSORED, "it links to an advertiser"));
        }
        boolean home = Links.isFrontPage(target)
                || homes.contains(target)
                || link.attr("rel").equals("home");
        boolean large = figure.size().shorter() >= LARGE;
        boolean partner = figure.size().known() && otherSite;
        return home && !large && (!figure.photographic() || partner)
                ? Optional.of(PictureEvidence.strong(Rule.LINK_HOME, "it links to a front page, as a logo does"))
                : Optional.empty();
    }
}
