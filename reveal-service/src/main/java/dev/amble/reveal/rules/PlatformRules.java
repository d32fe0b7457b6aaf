package dev.amble.reveal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Guesses the address of an original from that of its thumbnail. The bytes must confirm every guess. */
@Component
public final class PlatformRules {
    private static final String BUILT_IN_FILE = "platforms.yaml";
    static final RuleSet BUILT_IN = builtIn();

    private final Supplier<RuleSet> ruleSet;

    /** The built-in rules alone. */
    public PlatformRules() {
        ruleSet = () -> BUILT_IN;
    }

    /** @param file the user's own rules, or nothing */
    @Autowired
    public PlatformRules(@Value("${amble.rules:}") String file, Clock clock) {
        ruleSet = file.isBlank() ? () -> BUILT_IN : new UserRules(BUILT_IN, Path.of(file), clock)::current;
    }

    /** Likeliest first, and never the address itself. */
    public List<Source> guesses(WebUrl url) {
        return ruleSet.get().guesses(url);
    }

    private static RuleSet builtIn() {
        try (InputStream yaml = requireNonNull(PlatformRules.class.getResourceAsStream(BUILT_IN_FILE))) {
            return new RuleSet(RuleFile.parse(new String(yaml.readAllBytes(), UTF_8), BUILT_IN_FILE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
