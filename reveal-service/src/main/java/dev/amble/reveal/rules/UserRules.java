package dev.amble.reveal.rules;

import dev.amble.common.message.Source;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import io.micrometer.core.instrument.Metrics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The built-in rules extended by the user's file, which may appear, change or go at any time. */
final class UserRules {
    private static final Logger LOG = LoggerFactory.getLogger(UserRules.class);
    private static final Duration RECHECK = Duration.ofSeconds(1);
    private static final String ABSENT = "absent";

    private final RuleSet builtIn;
    private final Path file;
    private final InstantSource clock;
    private RuleSet current;
    private Instant checkedAt = Instant.EPOCH;
    private String fileStamp = ABSENT;
    private volatile @Nullable String mistake;

    UserRules(RuleSet builtIn, Path file, InstantSource clock) {
        this.builtIn = builtIn;
        this.file = file;
        this.clock = clock;
        current = builtIn;
        Metrics.gauge("amble.reveal.rules.ignored", this, rules -> rules.mistake == null ? 0 : 1);
        current = current(); // reports a mistake at startup, not during a run
    }

    /** A file with a mistake is reported once, and the rules from before it stay in force. */
    synchronized RuleSet current() {
        Instant now = clock.instant();
        if (Duration.between(checkedAt, now).abs().compareTo(RECHECK) < 0) return current;
        checkedAt = now;
        String found = fileStamp();
        if (found.equals(fileStamp)) return current;
        fileStamp = found;
        try {
            current = found.equals(ABSENT) ? builtIn : load();
            mistake = null;
            LOG.info(
                    "Using {} platform rules, after a change of {}",
                    current.rules().size(),
                    file);
        } catch (InvalidRulesException e) {
            mistake = e.getMessage();
            LOG.error("{}. The file is ignored until it is mended.", e.getMessage());
        }
        return current;
    }

    /** Why the file is being ignored, if it is. */
    synchronized Optional<String> mistake() {
        current();
        return Optional.ofNullable(mistake);
    }

    RuleSet load() {
        List<RewriteRule> own;
        try {
            own = Files.size(file) == 0
                    ? List.of()
                    : RuleFile.parse(
                            Text.decode(Files.newInputStream(file), null).content(), file.toString());
        } catch (IOException e) {
            throw new InvalidRulesException(file + " cannot be read: " + e);
        }
        RuleSet ruleSet = builtIn.extendedBy(own);
        own.forEach(rule -> rule.examples().forEach((shown, originals) -> check(ruleSet, rule, shown, originals)));
        return ruleSet;
    }

    private void check(RuleSet ruleSet, RewriteRule rule, WebUrl shown, List<WebUrl> originals) {
        List<WebUrl> guesses = ruleSet.guesses(shown).stream().map(Source::url).toList();
        if (!guesses.containsAll(originals)) {
            throw new InvalidRulesException("%s: rule %s fails its example: %s gives %s, not %s"
                    .formatted(file, rule.name(), shown, guesses, originals));
        }
    }

    private String fileStamp() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size();
        } catch (NoSuchFileException e) {
            return ABSENT;
        } catch (IOException e) {
            return e.toString();
        }
    }
}
