package dev.amble.cli.view;

import dev.amble.common.Internal;
import dev.amble.common.api.RunSummary;
import dev.amble.common.message.LeftOut;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says what a run did not take, and the flag that would. */
@Internal
public final class LeftOutLine {
    private LeftOutLine() {}

    /** "Left out: 2 links that seem to act (--allow-action REGEX follows them)." */
    public static Optional<String> of(RunSummary run) {
        if (run.leftOut().isEmpty()) return Optional.empty();
        return Optional.of(run.leftOut().entrySet().stream()
                .map(LeftOutLine::part)
                .collect(Collectors.joining(", ", "Left out: ", ".")));
    }

    private static String part(Map.Entry<String, Long> byRule) {
        long count = byRule.getValue();
        if (!byRule.getKey().equals(LeftOut.LINK_ACTS)) return Words.figure(count) + " by the rule " + byRule.getKey();
        return Words.count(count, "link")
                + (count == 1
                        ? " that seems to act (--allow-action REGEX follows it)"
                        : " that seem to act (--allow-action REGEX follows them)");
    }
}
