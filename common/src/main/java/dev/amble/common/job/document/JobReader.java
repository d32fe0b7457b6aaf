package dev.amble.common.job.document;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.AlertRules;
import dev.amble.common.job.Job;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Recipe.Kind;
import dev.amble.common.job.Recipe.Render;
import dev.amble.common.job.Recipe.ScrollDriver;
import dev.amble.common.job.RunOptions;
import dev.amble.common.job.Scope;
import dev.amble.common.job.Seeds;
import dev.amble.common.job.document.Node.Mapping;
import dev.amble.common.job.document.Node.Scalar;
import dev.amble.common.media.FileTypes;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import java.io.File;
import java.time.Clock;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the top of a job, and fills in the defaults. */
public final class JobReader {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}._ -]{0,99}");
    private static final List<String> KEEPABLE =
            Rule.keepable().stream().map(Rule::id).toList();
    private static final int IMAGE_LIMIT = 100;
    private static final int MIN_PX = 200;
    private static final int THUMB_SUSPECT_PX = 1000;
    private static final int LEAST_CAP = 2000;
    private static final int CAP_PER_ITEM = 10;

    private JobReader() {}

    public static Job read(Node document, Clock clock) {
        Mapping job = document.mapping();
        boolean listed = job.get("list").isPresent() || job.get("fields").isPresent();
        Kind kind = job.value("kind").map(word -> word.oneOf(Kind.class)).orElse(listed ? Kind.RECORDS : Kind.IMAGES);
        AllowedKeys.checkJob(job, kind);
        String name = job.value("name").map(JobReader::name).orElse(null);
        ZoneId zone = job.value("zone").map(ScheduleParser::zone).orElse(ZoneId.of("UTC"));
        Optional<Scalar> schedule = job.value("schedule");
        if (schedule.isPresent() && name == null) {
            throw schedule.get().mistake("needs a job with a name; add one, as in name: nightly");
        }
        Scope scope = scope(job, kind);
        return new Job(
                name,
                seeds(job),
                zone,
                schedule.map(ScheduleParser::cron).orElse(null),
                recipe(job, kind, scope),
                scope,
                PaceReader.pace(job),
                PaceReader.cooldown(job, kind),
                AccessReader.read(job, name != null),
                alert(AllowedKeys.ALERT.check(job.block("alert"))),
                options(job, clock.instant().atZone(zone)));
    }

    /** Checks the name of a job or a list, which ends up in URLs and file names. */
    static String name(Scalar name) {
        if (!NAME.matcher(name.text()).matches()) {
            throw name.wrong("is not a usable name; start with a letter or digit, and use up to 100 of them and . _ -");
        }
        return name.text();
    }

    public static List<String> seeds(Node job) {
        var seeds = new SeedList();
        job.mapping().get(SeedNodes.KEY).ifPresent(given -> given.each().forEach(seed -> seeds.add(seed.scalar())));
        if (seeds.all().isEmpty()) {
            throw job.mistake("the job has no seeds; give a URL, as in seeds: [https://example.com/]");
        }
        return seeds.all();
    }

    private static Scope scope(Mapping job, Kind kind) {
        return new Scope(
                job.value("limit").map(limit -> limit.atLeast(1)).orElse(kind == Kind.IMAGES ? IMAGE_LIMIT : null),
                job.value("depth").map(depth -> depth.atLeast(0)).orElse(null),
                job.values("include").stream().map(ExpressionValidator::regex).toList(),
                job.values("exclude").stream().map(ExpressionValidator::regex).toList(),
                job.values("allowHost").stream().map(JobReader::host).toList(),
                job.flag("ignoreRobotsTags"),
                job.values("allowAction").stream()
                        .map(ExpressionValidator::trimmedRegex)
                        .toList(),
                job.value("maxSize").map(SizeParser::bytes).orElse(null));
    }

    private static String host(Scalar host) {
        String wildcard = host.text().startsWith("*.") ? "*." : "";
        String rest = host.text().substring(wildcard.length());
        return WebUrl.parse(rest.contains("://") ? rest : "http://" + rest)
                .filter(url -> url.path().equals("/") && !rest.contains("*") && !rest.contains(","))
                .map(url -> wildcard + url.host())
                .orElseThrow(() -> host.wrong("is not a host; write it like cdn.example.com or *.example.com"));
    }

    private static Recipe recipe(Mapping job, Kind kind, Scope scope) {
        Render render = job.value("render")
                .map(word -> word.oneOf(Render.class))
                .orElse(kind == Kind.IMAGES ? Render.AUTO : Render.NEVER);
        return switch (kind) {
            case IMAGES -> images(job, render, requireNonNull(scope.limit()));
            case PAGES ->
                new Recipe.Pages(
                        render,
                        job.value("scope")
                                .map(word -> word.oneOf(Recipe.Extent.class))
                                .orElse(Recipe.Extent.HOST),
                        job.flag("assets"));
            case FILES ->
                new Recipe.Files(
                        render,
                        types(job),
                        job.value("maxBytes").map(SizeParser::bytes).orElse(null));
            case RECORDS -> new Recipe.Records(render, ListSpecReader.top(job));
        };
    }

    private static FileTypes types(Mapping job) {
        List<String> words = job.values("type").stream()
                .flatMap(value -> Stream.of(DurationParser.plain(value).split("[,;| ]+"))
                        .filter(word -> !word.isEmpty())
                        .map(word -> type(word, value)))
                .toList();
        return words.isEmpty() ? FileTypes.USUAL : new FileTypes(words);
    }

    /** Takes pdf, .pdf, *.pdf and tar.gz, and a group's name in the plural. */
    private static String type(String typed, Scalar value) {
        String word = typed.substring(typed.lastIndexOf('.') + 1).replaceFirst("^images?$", "picture");
        String singular = word.replaceFirst("s$", "");
        if (FileTypes.GROUPS.contains(singular)) return singular;
        if (word.matches("[a-z0-9]{1,5}")) return word;
        throw value.wrong("is not a type; write extensions such as pdf,hwp, or " + String.join(", ", FileTypes.GROUPS));
    }

    private static Recipe images(Mapping job, Render render, int limit) {
        // Caps only stop runaway crawls, so they grow with the limit.
        int cap = (int) Math.min(Integer.MAX_VALUE, Math.max(LEAST_CAP, (long) limit * CAP_PER_ITEM));
        return new Recipe.Images(
                render,
                count(job, "minPx", MIN_PX),
                count(job, "thumbSuspectPx", THUMB_SUSPECT_PX),
                job.value("scroll").map(word -> word.oneOf(ScrollDriver.class)).orElse(ScrollDriver.WHEEL),
                job.value("cdp").map(JobReader::cdp).orElse(null),
                job.value("select").map(ExpressionValidator::css).orElse(null),
                count(job, "detailPageCap", cap),
                count(job, "revealCap", cap),
                count(job, "scrollRoundCap", cap),
                job.values("keep").stream().map(rule -> rule.oneOf(KEEPABLE)).toList(),
                job.flag("dryRun"));
    }

    private static int count(Mapping block, String key, int byDefault) {
        return block.value(key).map(number -> number.atLeast(0)).orElse(byDefault);
    }

    private static String cdp(Scalar cdp) {
        String address = cdp.text().contains("://") ? cdp.text() : "http://" + cdp.text();
        if (WebUrl.parse(address.replaceFirst("^ws", "http")).isEmpty()
                || cdp.text().matches("\\d+")) {
            throw cdp.mistake("is not Chrome's debugging address; write it like http://127.0.0.1:9222");
        }
        return address;
    }

    private static AlertRules alert(Mapping alert) {
        return new AlertRules(
                count(alert, "minListed", AlertRules.DEFAULT.minListed()),
                count(alert, "maxInvalid", AlertRules.DEFAULT.maxInvalid()),
                alert.value("maxSkipped").map(Scalar::share).orElse(AlertRules.DEFAULT.maxSkipped()),
                alert.value("webhook").map(JobReader::webhook).orElse(null),
                alert.value("minFill").map(Scalar::share).orElse(AlertRules.DEFAULT.minFill()));
    }

    private static WebUrl webhook(Scalar hook) {
        return WebUrl.parse(hook.text())
                .orElseThrow(() -> hook.mistake("is not a URL; write it like https://example.com/hook"));
    }

    private static RunOptions options(Mapping job, ZonedDateTime now) {
        Optional<Scalar> since = job.value("since");
        if (since.isPresent() && job.block("list").get("date").isEmpty()) {
            throw since.get()
                    .mistake("needs the entries' dates; add a selector for them to \"list\", as in date: td.date");
        }
        return new RunOptions(
                job.flag("full"),
                since.map(start -> SinceParser.of(start, now)).orElse(null),
                job.value("maxTime").map(DurationParser::positive).orElse(null),
                job.value("out").map(JobReader::out).orElse(null),
                job.value("filename").map(ExpressionValidator::filename).orElse(null),
                job.value("replay").map(JobReader::run).orElse(null),
                job.flag("keepCaptures"));
    }

    private static String run(Scalar run) {
        String name = Seeds.visible(run.text()).toLowerCase(Locale.ROOT);
        if (!name.matches("[a-z0-9]{1,40}")) {
            throw run.wrong("is not a run; give its id, the start of one, or last. `amble runs` lists them");
        }
        return name;
    }

    private static String out(Scalar out) {
        if (!new File(out.text()).isAbsolute()) {
            throw out.wrong("is relative, and a server has no working folder; write an absolute path");
        }
        return out.text();
    }
}
