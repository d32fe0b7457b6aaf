package dev.amble.frontier.web.dashboard;

import dev.amble.common.job.Recipe;
import dev.amble.common.rule.Rule;
import dev.amble.common.rule.Rule.Group;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The change to a job that takes what a group of rules left out. */
record RuleSwitch(String label, Consumer<ObjectNode> change) {
    private static final int USUAL_LIMIT = 100;
    private static final int USUAL_DEPTH = 2;

    /** The keys that a job keeps when it becomes one for files. */
    private static final List<String> OF_THE_SITE = List.of(
            "seeds",
            "zone",
            "pace",
            "multiplier",
            "jitter",
            "bandwidth",
            "session",
            "headers",
            "userAgent",
            "allowHost");

    /** Empty where no setting takes them, and for other hosts and links that act, which are allowed one by one. */
    static Optional<RuleSwitch> of(Group group, Recipe.@Nullable Kind kind) {
        return Optional.ofNullable(
                switch (group) {
                    case ICONS, ADS, MARGINS, SMALL ->
                        kind != Recipe.Kind.IMAGES
                                ? null
                                : new RuleSwitch(
                                        "Run again and keep these",
                                        job -> Rule.keepable().stream()
                                                .filter(rule -> rule.group().equals(Optional.of(group)))
                                                .forEach(rule -> add(job, "keep", rule.id())));
                    case UNWANTED, EXCLUDED ->
                        new RuleSwitch(
                                "Run again without the filters",
                                job -> job.remove(List.of("include", "exclude", "select")));
                    case FORBIDDEN, NOFOLLOW ->
                        new RuleSwitch("Run again, ignoring robots tags", job -> job.put("ignoreRobotsTags", true));
                    case UNTRIED ->
                        new RuleSwitch(
                                "Run again with ten times the limit",
                                job -> job.put(
                                        "limit",
                                        Math.min(
                                                Integer.MAX_VALUE,
                                                10L * job.path("limit").asInt(USUAL_LIMIT))));
                    case PAST_LIMIT ->
                        new RuleSwitch("Run again without the limit", job -> job.remove(List.of("limit", "maxBytes")));
                    case DEEP ->
                        new RuleSwitch(
                                "Run again, one link deeper",
                                job -> job.put("depth", job.path("depth").asInt(USUAL_DEPTH) + 1));
                    case OUTSIDE ->
                        new RuleSwitch(
                                "Run again on the whole host",
                                kind == Recipe.Kind.PAGES
                                        ? job -> job.put("scope", "host")
                                        : job -> job.put("depth", USUAL_DEPTH));
                    case TYPES ->
                        kind != Recipe.Kind.FILES
                                ? null
                                : new RuleSwitch("Run again for all types", job -> job.put("type", "all"));
                    case LARGE -> new RuleSwitch("Run again without the size limit", job -> job.remove("maxSize"));
                    case FILMS, FILES ->
                        new RuleSwitch(
                                "Collect files there",
                                job -> job.retain(OF_THE_SITE).put("kind", "files"));
                    default -> null;
                });
    }

    /** For one URL that was left out. Empty unless its rule is turned off for single URLs. */
    static Optional<RuleSwitch> forUrl(String rule, String url) {
        if (rule.equals(Rule.LINK_ACTS.id())) {
            return Optional.of(
                    new RuleSwitch("Follow this link", job -> add(job, "allowAction", "^" + Pattern.quote(url) + "$")));
        }
        return Optional.of(new RuleSwitch("Allow this host", job -> add(job, "allowHost", url)))
                .filter(host -> rule.equals(Rule.LINK_HOST.id()));
    }

    /** A named job would otherwise pass over the pages that it has read before. */
    void applyTo(ObjectNode job) {
        change.accept(job);
        if (job.has("name")) job.put("full", true);
    }

    /** A single value may stand for a list. */
    private static void add(ObjectNode job, String key, String value) {
        JsonNode old = job.path(key);
        if (old.isValueNode()) job.putArray(key).add(old);
        job.withArrayProperty(key).add(value);
    }
}
