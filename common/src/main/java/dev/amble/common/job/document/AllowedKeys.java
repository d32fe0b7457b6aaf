package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Recipe.Kind;
import dev.amble.common.job.document.Node.Mapping;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The keys that each part of a job may have. {@code docs/job.schema.json} lists the same. */
enum AllowedKeys {
    EVERY_JOB("$schema requestId name kind seeds zone schedule pace session headers header cookies userAgent alert"
            + " limit include exclude allowHost allowAction ignoreRobotsTags render out full replay keepCaptures"
            + " multiplier jitter bandwidth maxTime timing detach json"),
    IMAGES("depth minPx scroll cdp select filename keep dryRun thumbSuspectPx detailPageCap revealCap scrollRoundCap"),
    PAGES("depth scope assets"),
    RECORDS("list fields key follow since maxSize"),
    FILES("depth type maxSize maxBytes"),
    PACE("multiplier minInterval jitter cooldown cooldownPer batch batchPause dailyCap quietHours bandwidth"),
    SESSION("cookies cookieText expiredWhen"),
    EXPIRED_WHEN("select status redirect"),
    ALERT("minListed maxInvalid maxSkipped minFill webhook"),
    LIST("name item link date dateFormat next pageParam method body"),
    LINK("select regex template method body"),
    DATE("select regex dateFormat"),
    PAGE_PARAM("name first step"),
    FIELD("select type from many regex required pattern min max dateFormat"),
    FOLLOW("name list fields key follow");

    /** Being flags too, these may stand at the top as well as in {@code pace}. */
    static final List<String> PACE_FLAGS = List.of("multiplier", "jitter", "bandwidth");

    /** These tell the command how to follow the run. A server ignores them. */
    static final List<String> COMMAND_FLAGS = List.of("timing", "detach", "json");

    /** What other crawlers call seeds. */
    private static final Pattern MEANS_SEEDS = Pattern.compile("(?i)(start|seed)?[-_]?ur[li]s?|start|sites?");

    private final String names;

    AllowedKeys(String names) {
        this.names = names;
    }

    List<String> names() {
        return List.of(names.split(" "));
    }

    /** The node as a mapping that has no other keys than these. */
    Mapping check(Node node) {
        Mapping mapping = node.mapping();
        mapping.entries().forEach((key, value) -> {
            if (!names().contains(key)) {
                throw unknown(key, value, mapping, names());
            }
        });
        return mapping;
    }

    static void checkJob(Mapping job, Kind kind) {
        List<String> valid = Stream.concat(EVERY_JOB.names().stream(), of(kind).names().stream())
                .toList();
        job.entries().forEach((key, value) -> {
            if (valid.contains(key)) {
                return;
            }
            for (Kind other : Kind.values()) {
                if (of(other).names().contains(key)) {
                    throw value.mistake(
                            "is for " + of(other).word() + " jobs, and this job's kind is " + of(kind).word()
                                    + "; remove it, or write kind: " + of(other).word());
                }
            }
            throw unknown(key, value, job, valid);
        });
    }

    private static AllowedKeys of(Kind kind) {
        return valueOf(kind.name());
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static String guess(String word, List<String> valid) {
        if (valid.contains(word)) return "put a colon and a space after it";
        if (valid.contains(SeedNodes.KEY) && MEANS_SEEDS.matcher(word).matches()) {
            return "the addresses to start from go under \"seeds\", as in \"seeds\": [\"https://example.com/\"]";
        }
        return "did you mean \"" + SpellingSuggester.nearest(word, valid) + "\"?";
    }

    private static InvalidJobException unknown(String key, Node value, Mapping in, List<String> valid) {
        // Without a space after its colon the whole line is parsed as the key, and its value may be a secret.
        String word = key.split("[:=\\s]", 2)[0];
        String advice = Stream.of(PACE, SESSION, ALERT, LIST)
                .filter(block -> in.place().path().isEmpty() && block.names().contains(word))
                .findFirst()
                .map(block -> "it belongs under \"" + block.word() + "\"")
                .orElseGet(() -> guess(word, valid));
        return new Place(value.place().line(), in.place().path())
                .mistake("unknown key " + Place.quote(word) + "; " + advice);
    }
}
