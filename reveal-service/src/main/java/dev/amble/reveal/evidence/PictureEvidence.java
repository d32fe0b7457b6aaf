package dev.amble.reveal.evidence;

import dev.amble.common.Internal;
import dev.amble.common.rule.Rule;

/**
 * One rule's reason to keep a picture, or to leave it out.
 *
 * @param reason a phrase for people
 */
@Internal
public record PictureEvidence(Rule rule, Strength strength, String reason) {

    public enum Strength {
        DECISIVE,
        STRONG,
        WEAK
    }

    public static PictureEvidence decisive(Rule rule, String reason) {
        return new PictureEvidence(rule, Strength.DECISIVE, reason);
    }

    public static PictureEvidence strong(Rule rule, String reason) {
        return new PictureEvidence(rule, Strength.STRONG, reason);
    }

    public static PictureEvidence weak(Rule rule, String reason) {
        return new PictureEvidence(rule, Strength.WEAK, reason);
    }

    boolean keeps() {
        return rule.group().isEmpty();
    }
}
