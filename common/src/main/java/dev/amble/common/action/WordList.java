package dev.amble.common.action;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/** The lists in {@code words.yaml}, which explains each. */
enum WordList {
    SIGN_OUT("signOut"),
    COMMANDS("commands"),
    VERBS("verbs"),
    NOUNS("nouns"),
    FORMS("forms"),
    OBJECTS("objects"),
    DOWNLOADS("downloads"),
    READS("reads"),
    ACTION_PARAMETERS("actionParameters"),
    ROUTE_PARAMETERS("routeParameters"),
    FORGERY_TOKENS("forgeryTokens"),
    TOKENS("tokens"),
    ADMIN_AREAS("adminAreas"),
    MANUALS("manuals"),
    INDEXES("indexes");

    @SuppressWarnings("ImmutableEnumChecker") // unmodifiable
    private final List<List<String>> entries;

    @SuppressWarnings("ImmutableEnumChecker") // unmodifiable
    private final Set<String> joined;

    @SuppressWarnings("ImmutableEnumChecker") // unmodifiable
    private final Set<String> starts;

    WordList(String key) {
        entries = Stream.of(requireNonNull(WordFile.LISTS.get(key)).split(","))
                .map(Phrase::split)
                .toList();
        joined = entries.stream().map(words -> String.join("", words)).collect(Collectors.toUnmodifiableSet());
        starts = joined.stream()
                .flatMap(entry -> IntStream.rangeClosed(1, entry.length()).mapToObj(end -> entry.substring(0, end)))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Takes an entry in lower case, with nothing between its words. */
    boolean has(String entry) {
        return joined.contains(entry);
    }

    /** Whether an entry starts with this text, or is it. */
    boolean hasStart(String text) {
        return starts.contains(text);
    }

    /** Each as its words. */
    List<List<String>> entries() {
        return entries;
    }

    private static final class WordFile {
        static final Map<String, String> LISTS = read();

        private static Map<String, String> read() {
            try (InputStream file = WordList.class.getResourceAsStream("words.yaml")) {
                return new Yaml().load(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
