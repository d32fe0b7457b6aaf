package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.LeftOutUrl;
import dev.amble.common.api.RunSummary;
import dev.amble.common.rule.Rule;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a run saw and did not take: the counts by cause, and a page of the URLs, each with the way to take it. */
record LeftOutView(List<Cause> causes, List<Row> rows, PagedRows<LeftOutUrl> paging) {

    record Cause(
            long count,
            String noun,
            @Nullable String group,
            @Nullable String offer) {}

    record Row(
            String url,
            String rule,
            String reason,
            @Nullable String offer) {
        boolean acts() {
            return rule.equals(Rule.LINK_ACTS.id());
        }
    }

    static LeftOutView of(RunSummary run, PagedRows<LeftOutUrl> page) {
        Map<Rule.Group, Long> groups = new EnumMap<>(Rule.Group.class);
        List<Cause> causes = new ArrayList<>();
        run.leftOut()
                .forEach((id, count) -> Rule.withId(id)
                        .flatMap(Rule::group)
                        .ifPresentOrElse(
                                group -> groups.merge(group, count, Long::sum),
                                () -> causes.add(new Cause(count, "by the rule " + id, null, null))));
        groups.forEach((group, count) -> causes.add(
                new Cause(count, group.noun(count), group.name(), offer(run, RuleSwitch.of(group, run.kind())))));
        List<Row> rows = page.rows().stream()
                .map(row -> new Row(
                        row.url(), row.rule(), row.reason(), offer(run, RuleSwitch.forUrl(row.rule(), row.url()))))
                .toList();
        return new LeftOutView(causes, rows, page);
    }

    private static @Nullable String offer(RunSummary run, Optional<RuleSwitch> way) {
        return run.endedAt() == null ? null : way.map(RuleSwitch::label).orElse(null);
    }
}
