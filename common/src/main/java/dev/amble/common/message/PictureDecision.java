package dev.amble.common.message;

import dev.amble.common.Internal;
import dev.amble.common.rule.Rule;

/**
 * Why a page's picture is a candidate.
 *
 * @param rule the id of the {@link Rule} that decided
 * @param unlessPx 0 if that rule keeps the picture. Otherwise the rule leaves it out, unless the file's shorter side
 *     proves to have this many pixels
 */
@Internal
public record PictureDecision(String rule, String reason, int unlessPx) {
    public static final PictureDecision SHOWN = new PictureDecision(Rule.PAGE_SHOWS.id(), "the page shows it", 0);

    public boolean inDoubt() {
        return unlessPx > 0;
    }
}
