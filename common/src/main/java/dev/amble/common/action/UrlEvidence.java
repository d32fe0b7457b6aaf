package dev.amble.common.action;

import static dev.amble.common.action.Evidence.Weight.DOUBT;
import static dev.amble.common.action.Evidence.Weight.FAINT;
import static dev.amble.common.action.Evidence.Weight.HINT;
import static dev.amble.common.action.Evidence.Weight.SURE;
import static dev.amble.common.action.WordList.ACTION_PARAMETERS;
import static dev.amble.common.action.WordList.ADMIN_AREAS;
import static dev.amble.common.action.WordList.COMMANDS;
import static dev.amble.common.action.WordList.FORGERY_TOKENS;
import static dev.amble.common.action.WordList.FORMS;
import static dev.amble.common.action.WordList.NOUNS;
import static dev.amble.common.action.WordList.READS;
import static dev.amble.common.action.WordList.ROUTE_PARAMETERS;
import static dev.amble.common.action.WordList.SIGN_OUT;
import static dev.amble.common.action.WordList.TOKENS;
import static dev.amble.common.action.WordList.VERBS;

import dev.amble.common.action.Evidence.Weight;
import dev.amble.common.action.LinkUrl.Parameter;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The evidence in a URL that it acts. */
record UrlEvidence(LinkUrl address, boolean signedIn) {
    private static final WordFilter IN_PATH = new WordFilter(SIGN_OUT, COMMANDS, VERBS, NOUNS, FORMS, ADMIN_AREAS);
    private static final WordFilter IN_QUERY =
            new WordFilter(SIGN_OUT, COMMANDS, VERBS, NOUNS, FORMS, ACTION_PARAMETERS, FORGERY_TOKENS, TOKENS);
    /** As in {@code del_yn=N}, a filter on a list. */
    private static final Set<String> OFF = Set.of("", "0", "n", "no", "false", "off");

    /** A quick test that is false for most URLs, and only for those without signs. */
    static boolean mayExist(WebUrl url) {
        String query = url.query();
        return IN_PATH.mayMatch(LinkUrl.decoded(url.path()))
                || (query != null && IN_QUERY.mayMatch(LinkUrl.decoded(query)));
    }

    static boolean isToken(Parameter parameter) {
        return parameter.isIn(TOKENS) || isForgeryToken(parameter);
    }

    /** The strongest word of its path and its parameters. */
    Optional<Evidence> command() {
        List<Evidence> signs = new ArrayList<>();
        for (int at = 0; at < address.segments().size(); at++) {
            add(signs, segmentWeight(at), address.segments().get(at));
        }
        for (Parameter parameter : address.parameters()) {
            add(signs, nameWeight(parameter), parameter.name());
            add(signs, valueWeight(parameter), parameter.name() + "=" + parameter.value());
        }
        return signs.stream().max(Comparator.comparing(Evidence::weight));
    }

    /** A token that signs a picture or a download is no sign, nor is a plain one that goes with a page number. */
    Optional<Evidence> token() {
        return address.parameters().stream()
                .filter(parameter -> !parameter.value().isEmpty() && isToken(parameter))
                .filter(parameter -> isForgeryToken(parameter) ? !isDownload() : !(isDownload() || shows()))
                .map(parameter -> new Evidence(
                        isForgeryToken(parameter) && signedIn ? SURE : DOUBT,
                        "it carries a one-time token (" + parameter.name() + ")"))
                .findFirst();
    }

    Optional<Evidence> adminArea() {
        if (!signedIn || address.isFile() || address.isInManual()) return Optional.empty();
        List<String> segments = address.segments();
        boolean document = address.url().extension().contains("htm");
        return IntStream.range(0, segments.size() - (document ? 1 : 0))
                .filter(at -> ADMIN_AREAS.has(LinkUrl.phrase(segments.get(at)).joined()) && !address.followsIndex(at))
                .mapToObj(at -> new Evidence(DOUBT, "it is in an admin area (" + segments.get(at) + ")"))
                .findFirst();
    }

    private @Nullable Weight segmentWeight(int at) {
        if (address.isFile()) return null;
        List<String> segments = address.segments();
        Phrase words = LinkUrl.phrase(segments.get(at));
        boolean last = segments.stream().skip(at + 1L).allMatch(LinkUrl::isId);
        boolean subject = address.namesSubject();
        boolean script = last && address.isScript() && !subject;
        if (words.saysOnly(SIGN_OUT) || (script && words.mentions(SIGN_OUT))) {
            if (!subject || !(address.isInManual() || address.followsIndex(at))) return SURE;
            return signedIn ? DOUBT : null;
        }
        if (subject) {
            // A folder such as /library/ or a host such as docs. may also belong to an application.
            boolean unsure = signedIn && last && !address.isDocument() && !address.followsIndex(at);
            return unsure && !address.isScript() && words.saysOnly(COMMANDS) ? DOUBT : null;
        }
        boolean pair = at > 0
                && COMMANDS.has(LinkUrl.phrase(segments.get(at - 1) + "/" + segments.get(at))
                        .joined());
        if (pair || words.saysOnly(COMMANDS)) return pair || script || address.namesTarget() ? SURE : DOUBT;
        if (script && (words.startsWith(COMMANDS) || words.endsWith(COMMANDS))) return DOUBT;
        if (!last) return null;
        if (address.namesTarget() && words.isShortCommand()) return FAINT;
        if (words.saysOnly(VERBS)) return script || address.hasIdBefore(at) || address.hasIdParameter() ? DOUBT : HINT;
        if (signedIn && words.saysOnly(FORMS)) return DOUBT;
        if (words.saysOnly(NOUNS)) return address.hasIdBefore(at) || script ? HINT : FAINT;
        return script && (words.mentions(VERBS) || words.mentions(NOUNS)) ? FAINT : null;
    }

    private static @Nullable Weight nameWeight(Parameter parameter) {
        if (OFF.contains(parameter.value().toLowerCase(Locale.ROOT))) return null;
        Phrase words = parameter.nameWords();
        if (words.saysOnly(SIGN_OUT) || words.saysOnly(COMMANDS)) return SURE;
        if (words.saysOnly(VERBS)) return DOUBT;
        if (words.isShortCommand()) return HINT;
        return NOUNS.has(words.joined()) ? FAINT : null;
    }

    private @Nullable Weight valueWeight(Parameter parameter) {
        Phrase words = parameter.valueWords();
        if (parameter.isIn(ACTION_PARAMETERS)) {
            if (words.mentions(SIGN_OUT) || words.mentions(COMMANDS)) return SURE;
            if (signedIn && words.mentions(FORMS)) return DOUBT;
            if (words.startsWith(READS) && !words.saysOnly(VERBS) && !words.saysOnly(NOUNS)) return null;
            if (words.mentions(VERBS) || words.mentions(NOUNS)) return DOUBT;
            return signedIn && !words.words().isEmpty() && !words.mentions(READS) ? FAINT : null;
        }
        if (!parameter.isIn(ROUTE_PARAMETERS)) return null;
        String value = parameter.value();
        Phrase end = LinkUrl.phrase(value.substring(value.lastIndexOf('/') + 1));
        if (end.saysOnly(SIGN_OUT)) return SURE;
        if (parameter.name().equals("title")) return null;
        if (end.saysOnly(COMMANDS) || (signedIn && end.saysOnly(FORMS))) return DOUBT;
        if (end.saysOnly(VERBS)) return HINT;
        return end.saysOnly(NOUNS) ? FAINT : null;
    }

    private static boolean isForgeryToken(Parameter parameter) {
        return parameter.nameWords().mentions(FORGERY_TOKENS);
    }

    private boolean isDownload() {
        return address.isFile() || says(WordList.DOWNLOADS);
    }

    private boolean shows() {
        return says(READS)
                || address.parameters().stream()
                        .anyMatch(parameter -> parameter.name().equalsIgnoreCase("page"));
    }

    private boolean says(WordList list) {
        Stream<Phrase> actions = address.parameters().stream()
                .filter(parameter -> parameter.isIn(ACTION_PARAMETERS))
                .map(Parameter::valueWords);
        Stream<Phrase> name = address.segments().stream()
                .filter(segment -> !LinkUrl.isId(segment))
                .reduce((earlier, later) -> later)
                .filter(segment -> !segment.equals("index"))
                .map(LinkUrl::phrase)
                .stream();
        return Stream.concat(actions, name).anyMatch(words -> words.mentions(list));
    }

    private static void add(List<Evidence> signs, @Nullable Weight weight, String part) {
        if (weight != null) signs.add(new Evidence(weight, "its address says \"" + part + "\""));
    }
}
