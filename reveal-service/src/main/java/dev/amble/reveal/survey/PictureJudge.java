package dev.amble.reveal.survey;

import dev.amble.common.media.FileFormat;
import dev.amble.common.media.FileFormats;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.evidence.PictureEvidence;
import dev.amble.reveal.evidence.PictureVerdict;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import java.util.ArrayList;
import java.util.List;

/** Collects every rule's evidence on a picture of one page, and gives the verdict. */
record PictureJudge(Html page, Selection selection, DecorationRules decoration) {
    private static final FileFormats DRAWINGS = FileFormats.of(FileFormat.GIF, FileFormat.SVG, FileFormat.ICO);

    PictureVerdict judge(Sighting sighting) {
        Figure figure = sighting.figure();
        if (selection.names(figure.element())) {
            return PictureVerdict.of(
                    List.of(PictureEvidence.decisive(Rule.USER_SELECTED, "the job's selector names it")), true);
        }
        List<PictureEvidence> evidence = new ArrayList<>(DecorationNames.evidence(figure, page.url()));
        // A link to a file is a picture of its own, so an icon inside that link adds nothing.
        boolean labelsFileLink = !evidence.isEmpty()
                && sighting.tile()
                        .link()
                        .flatMap(link -> Figure.linked(link, page))
                        .isPresent();
        if (labelsFileLink) {
            evidence.add(PictureEvidence.strong(Rule.NAME_ICON, "it is the icon of a link to a file"));
            return PictureVerdict.of(evidence, false);
        }
        evidence.addAll(decoration.evidence(sighting));
        if (selection.whole() && decoration.inMargin(sighting)) {
            // A large picture in a sidebar is still not the page's own, so nothing is set against this.
            evidence.add(PictureEvidence.strong(
                    Rule.PLACE_MARGIN, "it is in a header, footer, menu, sidebar or list of related items"));
        } else {
            evidence.addAll(inFavour(sighting));
        }
        boolean mayBeLarge = figure.kind() == Figure.Kind.IMAGE
                && !figure.size().known()
                && !DRAWINGS.matches(figure.shown())
                && !DecorationNames.isDeclared(figure);
        return PictureVerdict.of(evidence, mayBeLarge);
    }

    private static List<PictureEvidence> inFavour(Sighting sighting) {
        Figure figure = sighting.figure();
        List<PictureEvidence> found = new ArrayList<>();
        if (sighting.offersFull() || figure.kind() == Figure.Kind.LINK) {
            found.add(PictureEvidence.strong(Rule.OFFERS_FULL, "the page offers it at full size"));
        }
        if (figure.size().shorter() >= DecorationRules.LARGE) {
            found.add(PictureEvidence.strong(
                    Rule.SIZE_LARGE, "it is shown at " + figure.size().longer() + " px"));
        }
        if (figure.element().closest("main, article, [role=main]") != null) {
            found.add(PictureEvidence.weak(Rule.PLACE_MAIN, "it is in the page's main content"));
        }
        if (!sighting.tile().outermost().getElementsByTag("figcaption").isEmpty()) {
            found.add(PictureEvidence.weak(Rule.HAS_CAPTION, "it has a caption"));
        }
        WebUrl link = sighting.link();
        if (link != null && !Links.isService(link) && !Links.isFrontPage(link)) {
            found.add(PictureEvidence.weak(Rule.LINK_PAGE, "it links to a page"));
        }
        return found;
    }
}
