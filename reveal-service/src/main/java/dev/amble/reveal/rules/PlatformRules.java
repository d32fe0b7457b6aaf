package dev.amble.reveal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Guesses the address of an original from that of its thumbnail. The bytes must confirm every guess. */
@Component
public final class PlatformRules {
    private static final String BUILT_IN_FILE = "platforms.yaml";
    static final RuleSet BUILT_IN = builtIn();

    private final @Nullable UserRules own;

    /** The built-in rules alone. */
    public PlatformRules() {
        own = null;
    }

    /** @param file the user's own rules, or nothing */
    @Autowired
    public PlatformRules(@Value("${amble.rules:}") String file, Clock clock) {
        own = file.isBlank() ? null : new UserRules(BUILT_IN, Path.of(file), clock);
    }

    /** Likeliest first, and never the address itself. */
    public List<Source> guesses(WebUrl url) {
        return (own == null ? BUILT_IN : own.current()).guesses(url);
    }

    /** A note for the user, while their own file is ignored. */
    @Internal
    public Optional<String> mistake() {
        return Optional.ofNullable(own)
                .flatMap(UserRules::mistake)
                .map(why -> why + ". The file is ignored until it is mended");
    }

    private static RuleSet builtIn() {
        try (InputStream yaml = requireNonNull(PlatformRules.class.getResourceAsStream(BUILT_IN_FILE))) {
            return new RuleSet(RuleFile.parse(new String(yaml.readAllBytes(), UTF_8), BUILT_IN_FILE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
