package dev.amble.cli.view;

import dev.amble.common.Internal;
import dev.amble.common.api.RunSummary;
import dev.amble.common.rule.Rule;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what a run did not take, and the flag that would. */
@Internal
public final class LeftOutLine {
    private LeftOutLine() {}

    /** "Left out: 5 logos and icons (--keep name.logo), 2 links that seem to act (--allow-action REGEX)." */
    public static Optional<String> of(RunSummary run) {
        Map<Rule.Group, Map<Rule, Long>> groups = new EnumMap<>(Rule.Group.class);
        List<String> unknown = new ArrayList<>();
        run.leftOut().forEach((id, count) -> {
            Optional<Rule> rule = Rule.withId(id);
            rule.flatMap(Rule::group)
                    .ifPresentOrElse(
                            group -> groups.computeIfAbsent(group, any -> new EnumMap<>(Rule.class))
                                    .put(rule.orElseThrow(), count),
                            () -> unknown.add(Words.figure(count) + " by the rule " + id));
        });
        List<String> parts = Stream.concat(
                        groups.entrySet().stream().map(group -> part(group.getKey(), group.getValue())),
                        unknown.stream())
                .toList();
        return parts.isEmpty() ? Optional.empty() : Optional.of("Left out: " + String.join(", ", parts) + ".");
    }

    private static String part(Rule.Group group, Map<Rule, Long> byRule) {
        long count = byRule.values().stream().mapToLong(Long::longValue).sum();
        Rule first = byRule.keySet().iterator().next();
        Optional<String> flag = group.flag()
                .or(() -> Optional.of("--keep " + first.id())
                        .filter(keep -> byRule.size() == 1 && Rule.keepable().contains(first)));
        return Words.figure(count) + " " + group.noun(count)
                + flag.map(text -> " (" + text + ")").orElse("");
    }
}
