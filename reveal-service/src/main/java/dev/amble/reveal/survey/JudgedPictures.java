package dev.amble.reveal.survey;

import dev.amble.common.Internal;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.PictureDecision;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;

/**
 * Every picture of a page, taken or left out.
 *
 * @param taken in page order, with those whose file must decide
 * @param decisions by the element that shows the picture
 */
@Internal
public record JudgedPictures(List<Sighting> taken, Map<Element, PictureDecision> decisions, List<LeftOut> leftOut) {

    public PictureDecision decisionOn(Sighting picture) {
        return decisions.getOrDefault(picture.figure().element(), PictureDecision.SHOWN);
    }

    public List<Sighting> surelyTaken() {
        return taken.stream().filter(picture -> !decisionOn(picture).inDoubt()).toList();
    }
}
