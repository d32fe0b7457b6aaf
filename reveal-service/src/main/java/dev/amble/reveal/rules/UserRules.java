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
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The built-in rules extended by the user's file, which may appear, change or go at any time. */
final class UserRules {
    private static final Logger LOG = LoggerFactory.getLogger(UserRules.class);
    private static final Duration RECHECK = Duration.ofSeconds(1);
    private static final String ABSENT = "absent";

    private final RuleBook builtIn;
    private final Path file;
    private final InstantSource clock;
    private RuleBook current;
    private Instant checkedAt = Instant.EPOCH;
    private String edition = ABSENT;
    private volatile boolean ignored;

    UserRules(RuleBook builtIn, Path file, InstantSource clock) {
        this.builtIn = builtIn;
        this.file = file;
        this.clock = clock;
        current = builtIn;
        Metrics.gauge("amble.reveal.rules.ignored", this, rules -> rules.ignored ? 1 : 0);
        current = current(); // a mistake is reported at the start, and not first in the middle of a run
    }

    /** A file with a mistake is reported once, and the rules from before it stay in force. */
    synchronized RuleBook current() {
        Instant now = clock.instant();
        if (Duration.between(checkedAt, now).abs().compareTo(RECHECK) < 0) return current;
        checkedAt = now;
        String found = edition();
        if (found.equals(edition)) return current;
        edition = found;
        try {
            current = found.equals(ABSENT) ? builtIn : load();
            ignored = false;
            LOG.info(
                    "Using {} platform rules, after a change of {}",
                    current.rules().size(),
                    file);
        } catch (InvalidRulesException e) {
            ignored = true;
            LOG.error("{}. The file is ignored until it is mended.", e.getMessage());
        }
        return current;
    }

    RuleBook load() {
        List<Rule> own;
        try {
            own = Files.size(file) == 0
                    ? List.of()
                    : RuleFile.parse(
                            Text.decode(Files.newInputStream(file), null).content(), file.toString());
        } catch (IOException e) {
            throw new InvalidRulesException(file + " cannot be read: " + e);
        }
        RuleBook book = builtIn.extendedBy(own);
        own.forEach(rule -> rule.examples().forEach((shown, originals) -> check(book, rule, shown, originals)));
        return book;
    }

    private void check(RuleBook book, Rule rule, WebUrl shown, List<WebUrl> originals) {
        List<WebUrl> guesses = book.guesses(shown).stream().map(Source::url).toList();
        if (!guesses.containsAll(originals)) {
            throw new InvalidRulesException("%s: rule %s fails its example: %s gives %s, not %s"
                    .formatted(file, rule.name(), shown, guesses, originals));
        }
    }

    private String edition() {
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
