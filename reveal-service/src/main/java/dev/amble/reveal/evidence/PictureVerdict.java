package dev.amble.reveal.evidence;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.message.PictureDecision;
import dev.amble.common.rule.Rule;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Whether a picture is wanted, from all the evidence on its page. The strongest evidence wins, then the greater count.
 * Where only names or weak hints speak against a picture, its file decides: a large one is kept.
 *
 * @param by the evidence that decided
 * @param unlessPx where the verdict is {@link Kind#MEASURE}, the shorter side that the file needs
 */
@Internal
public record PictureVerdict(Kind kind, PictureEvidence by, int unlessPx) {
    private static final int PX_TO_OUTWEIGH_A_HINT = 400;
    private static final int PX_TO_OUTWEIGH_A_NAME = 600;
    private static final Set<Rule> NAMES = EnumSet.of(Rule.NAME_LOGO, Rule.NAME_ICON);
    private static final PictureEvidence NONE = PictureEvidence.weak(Rule.PAGE_SHOWS, PictureDecision.SHOWN.reason());

    public enum Kind {
        KEEP,
        MEASURE,
        DROP
    }

    /** @param mayBeLarge whether the file could be a large photograph, for all that the page says */
    public static PictureVerdict of(List<PictureEvidence> evidence, boolean mayBeLarge) {
        List<PictureEvidence> sorted = evidence.stream()
                .sorted(Comparator.comparing(PictureEvidence::strength).thenComparing(PictureEvidence::rule))
                .toList();
        if (sorted.isEmpty()) return new PictureVerdict(Kind.KEEP, NONE, 0);
        PictureEvidence.Strength strength = sorted.get(0).strength();
        Map<Boolean, List<PictureEvidence>> sides = sorted.stream()
                .filter(each -> each.strength() == strength)
                .collect(Collectors.partitioningBy(PictureEvidence::keeps));
        List<PictureEvidence> pro = requireNonNull(sides.get(true));
        List<PictureEvidence> contra = requireNonNull(sides.get(false));
        int margin = contra.size() - pro.size();
        boolean weak = strength == PictureEvidence.Strength.WEAK;
        boolean selected = strength == PictureEvidence.Strength.DECISIVE && !pro.isEmpty();
        if (selected || margin < 0 || (margin == 0 && !weak)) return new PictureVerdict(Kind.KEEP, pro.get(0), 0);
        if (weak && (mayBeLarge || margin <= 1)) {
            return new PictureVerdict(Kind.MEASURE, contra.get(0), PX_TO_OUTWEIGH_A_HINT);
        }
        return mayBeLarge && contra.stream().map(PictureEvidence::rule).allMatch(NAMES::contains)
                ? new PictureVerdict(Kind.MEASURE, contra.get(0), PX_TO_OUTWEIGH_A_NAME)
                : new PictureVerdict(Kind.DROP, contra.get(0), 0);
    }

    /** @param turnedOff the ids that the user gave to {@code --keep} */
    public PictureVerdict keeping(List<String> turnedOff) {
        if (kind == Kind.KEEP || !turnedOff.contains(by.rule().id())) return this;
        String reason = by.reason() + ", but the job keeps " + by.rule().id();
        return new PictureVerdict(Kind.KEEP, PictureEvidence.decisive(Rule.USER_KEPT, reason), 0);
    }

    public PictureDecision decision() {
        return new PictureDecision(by.rule().id(), by.reason(), unlessPx);
    }
}
