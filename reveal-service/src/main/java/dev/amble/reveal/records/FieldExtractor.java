package dev.amble.reveal.records;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.text.Json;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.records.spelling.Dates;
import dev.amble.reveal.records.spelling.Moment;
import dev.amble.reveal.records.spelling.Numbers;
import java.math.BigDecimal;
import java.net.URL;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads a field: selects its text, converts it to the field's type, and validates it. */
record FieldExtractor(WholeDocument page, ZonedDateTime now) {
    private static final int MOST_VALUES = 50_000;
    private static final int LONGEST_FIELD = 2_000_000;
    private static final Set<FieldSpec.Type> PROSE =
            Set.of(FieldSpec.Type.TEXT, FieldSpec.Type.HTML, FieldSpec.Type.MULTILINE);
    private static final Set<FieldSpec.Type> ADDRESSES =
            Set.of(FieldSpec.Type.URL, FieldSpec.Type.FILE, FieldSpec.Type.IMAGE);
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Pattern EDGES =
            Pattern.compile("^[\\s\\p{Z}\\u200B\\uFEFF]+|(?<![\\s\\p{Z}\\u200B\\uFEFF])[\\s\\p{Z}\\u200B\\uFEFF]+$");
    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");
    private static final Pattern NO_VALUE = Pattern.compile("(?i)[-–—]+|n/a");
    private static final Pattern TRUE = Pattern.compile("(?i)true|yes|y|on|1|o|예|네|있음|가능|[○✓✔]");
    private static final Pattern FALSE = Pattern.compile("(?i)false|no|n|off|0|x|아니요|아니오|없음|불가|불가능|[×✗✘]");

    /** Postgres stores neither NUL nor half a surrogate pair. */
    static String storable(String text) {
        return UNSTORABLE.matcher(text).replaceAll("");
    }

    static String trimmed(String text) {
        return EDGES.matcher(storable(text)).replaceAll("");
    }

    /** Returns JSON null if the value is missing or invalid. */
    JsonNode field(FieldSpec field, boolean needed, DocumentPart scope, EntryProblems problems) {
        return read(field, needed, scope, problems, texts -> {
                    List<JsonNode> values =
                            texts.stream().map(text -> checked(field, text)).toList();
                    return field.many() ? JSON.arrayNode().addAll(values) : values.get(0);
                })
                .orElseGet(() -> field.many() ? JSON.arrayNode() : JSON.nullNode());
    }

    Optional<Moment> date(FieldSpec date, DocumentPart scope, EntryProblems problems) {
        return read(date, true, scope, problems, texts -> moment(date, texts.get(0)));
    }

    private <T> Optional<T> read(
            FieldSpec field,
            boolean needed,
            DocumentPart scope,
            EntryProblems problems,
            Function<List<String>, T> typing) {
        List<DocumentPart> found = List.of();
        T value = null;
        try {
            found = scope.select(field.select());
            List<String> texts = texts(field, found);
            if (texts.size() > MOST_VALUES) throw new UnreadableException("has more than 50,000 values");
            if (texts.stream().mapToLong(String::length).sum() > LONGEST_FIELD) {
                throw new UnreadableException("is longer than 2,000,000 characters");
            }
            if (!texts.isEmpty()) {
                value = typing.apply(texts);
            } else if (needed) {
                problems.add(field.name(), field.select(), "is required, but " + absence(field, found));
            }
        } catch (UnreadableException e) {
            problems.add(field.name(), field.select(), e.phrase());
        }
        problems.matched(field.name(), field.select(), found, value);
        return Optional.ofNullable(value);
    }

    private static List<String> texts(FieldSpec field, List<DocumentPart> found) {
        boolean prose = PROSE.contains(field.type());
        // A regex or a format is written for the text that the user sees, not for an attribute beside it.
        boolean asShown =
                !prose && (field.dateFormat() != null || (field.regex() != null && !ADDRESSES.contains(field.type())));
        Predicate<String> isValue =
                text -> !text.isEmpty() && (prose || !NO_VALUE.matcher(text).matches());
        int most = field.many() ? MOST_VALUES + 1 : 1;
        Stream<DocumentPart> parts =
                field.many() ? found.stream().flatMap(part -> part.members().stream()) : found.stream();
        return parts.map(part -> trimmed(asShown ? part.text() : part.text(field.type())))
                .flatMap(text -> cut(field.regex(), text, isValue, most))
                .limit(most)
                .toList();
    }

    private static Stream<String> cut(@Nullable String regex, String text, Predicate<String> isValue, int most) {
        Budget.check();
        if (regex == null) return Stream.of(text).filter(isValue).map(FieldExtractor::held);
        return JobRegex.run(
                regex,
                text,
                matcher -> matcher.results()
                        .map(JobRegex::cut)
                        .map(FieldExtractor::trimmed)
                        .filter(isValue)
                        .limit(most)
                        .map(FieldExtractor::held)
                        .toList())
                .stream();
    }

    private static String held(String value) {
        Budget.hold(80 + 2L * value.length());
        return value;
    }

    private static String absence(FieldSpec field, List<DocumentPart> found) {
        if (found.isEmpty()) return "the selector matched nothing";
        List<DocumentPart> members = found.get(0).members();
        String text =
                EntryProblems.quote(members.isEmpty() ? "" : members.get(0).text());
        return field.regex() == null
                ? "the selector found only " + text
                : "regex " + field.regex() + " is not in " + text;
    }

    private JsonNode checked(FieldSpec field, String text) {
        if (field.pattern() != null && !JobRegex.run(field.pattern(), text, Matcher::find)) {
            throw wrong(text, "does not match pattern " + field.pattern());
        }
        return switch (field.type()) {
            case TEXT, HTML, MULTILINE -> JSON.stringNode(text);
            case INTEGER, NUMBER -> number(field, text);
            case BOOLEAN -> JSON.booleanNode(truth(text));
            case DATE -> JSON.stringNode(moment(field, text).at().toLocalDate().toString());
            case DATETIME -> JSON.stringNode(moment(field, text).toString());
            case URL, FILE, IMAGE ->
                JSON.stringNode(page.resolve(text)
                        .orElseThrow(() -> wrong(text, "is not an http or https URL"))
                        .toString());
        };
    }

    private static JsonNode number(FieldSpec field, String text) {
        BigDecimal number = Numbers.read(text)
                .orElseThrow(() -> wrong(
                        text,
                        "is not a number"
                                + (text.matches("(?s).*\\d.*") ? "; if it holds one, cut that out with regex" : "")))
                .stripTrailingZeros();
        boolean whole = number.scale() <= 0;
        if (field.type() == FieldSpec.Type.INTEGER && !whole) throw wrong(text, "is not a whole number");
        if (field.min() != null && number.compareTo(field.min()) < 0) throw wrong(text, "is under min " + field.min());
        if (field.max() != null && number.compareTo(field.max()) > 0) throw wrong(text, "is over max " + field.max());
        // Parsed as it will be from a message, so that equal values are equal nodes.
        return Json.MAPPER.readTree(number.toPlainString());
    }

    private static boolean truth(String text) {
        boolean yes = TRUE.matcher(text).matches();
        if (!yes && !FALSE.matcher(text).matches()) throw wrong(text, "is neither true nor false");
        return yes;
    }

    private Moment moment(FieldSpec field, String text) {
        try {
            return Dates.read(text, field.dateFormat(), now);
        } catch (Dates.NoDateException e) {
            throw wrong(text, String.valueOf(e.getMessage()));
        }
    }

    private static UnreadableException wrong(String text, String phrase) {
        return new UnreadableException(EntryProblems.quote(text) + " " + phrase);
    }
}
