package dev.amble.reveal.draft.column;

import dev.amble.common.Internal;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Selector;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a column the narrowest type under which a run could read every one of its values. */
@Internal
public final class Typing {
    private static final String AMOUNT = "\\d[\\d,]*(?:\\.\\d+)?";

    public static final Pattern PRICE = Pattern.compile(
            "[A-Z]{0,2}\\p{Sc}\\s?\\d[\\d,.]{0,20}+|\\d[\\d,.]{0,20}+\\s?(?:원|만원|円|\\p{Sc}|KRW|USD|EUR)");

    private static final String TIME = "(?: \\d\\d?:\\d\\d(?::\\d\\d)?)?";

    /** Each cuts a date out of a longer text. A job holds the one that is used, so they are kept short. */
    private static final List<String> DATE_CUTS = List.of(
            "\\d{4}[-./] ?\\d\\d?[-./] ?\\d\\d?" + TIME,
            "\\d{4}년 ?\\d\\d?월 ?\\d\\d?일",
            "[A-Z][a-z]{2,8}\\.? \\d\\d?(?:st|nd|rd|th)?,? \\d{4}",
            "\\d\\d?(?:st|nd|rd|th)? [A-Z][a-z]{2,8},? \\d{4}",
            "\\d\\d?[-./]\\d\\d?[-./]\\d{2,4}" + TIME,
            "[A-Z][a-z]{2} +\\d\\d? [\\d:]{8} (?:\\S+ )?\\d{4}",
            "\\d+ ?(?:\\w+ ago|[가-힣]{1,2} 전)");

    /** Also the short forms that boards give to this year's and today's posts, where those are all that a text says. */
    public static final Pattern DATE = Pattern.compile(String.join("|", DATE_CUTS)
            + "|^(?:[01]\\d[-./][0-3]\\d|[0-2]\\d:[0-5]\\d|[A-Z][a-z]{2} \\d\\d?|어제|[Yy]esterday)$");

    private static final Pattern NUMERIC_DATE = Pattern.compile(
            "(?<![\\d.-])(\\d\\d?)([-./])(\\d\\d?)\\2(\\d{4}|\\d\\d)(?![\\d])(?:(,? )\\d\\d?:\\d\\d(:\\d\\d)?( ?[APap][Mm])?)?");
    private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d|^\\d{10,13}$");
    private static final int LONGEST_WITH_DATE = 120;

    private Typing() {}

    public static FieldSpec field(String name, ValueColumn column, Scopes scopes) {
        boolean many =
                column.means(Meaning.TAGS, Meaning.FILES) || column.selector().contains("[*]");
        return readings(column, scopes)
                .map(how -> how.of(name, column.selector(), many))
                .filter(field -> reads(field, column, scopes))
                .findFirst()
                .orElseGet(() -> new ValueReading(FieldSpec.Type.TEXT, null, null).of(name, column.selector(), many));
    }

    /** How a text becomes a value. */
    public record ValueReading(
            FieldSpec.Type type,
            @Nullable String regex,
            @Nullable String dateFormat) {
        public FieldSpec of(String name, String selector, boolean many) {
            return new FieldSpec(
                    name, new Selector(selector), type, false, many, false, regex, null, null, null, dateFormat);
        }
    }

    /** The ways to read a type that these texts suggest, the plainest first. */
    public static Stream<ValueReading> readings(FieldSpec.Type type, List<String> texts, Scopes scopes) {
        Stream<ValueReading> plain = Stream.of(new ValueReading(type, null, null));
        if (type == FieldSpec.Type.INTEGER || type == FieldSpec.Type.NUMBER) {
            return Stream.concat(
                    plain,
                    Stream.of(AMOUNT + "(?= ?원)", "\\p{Sc} ?" + AMOUNT, AMOUNT)
                            .map(cut -> new ValueReading(type, cut, null)));
        }
        if (type != FieldSpec.Type.DATE && type != FieldSpec.Type.DATETIME) return plain;
        String format = dateFormat(texts, scopes);
        List<@Nullable String> formats = format == null
                ? Collections.singletonList(null)
                : Arrays.asList(format, format.replaceFirst("^([dM])(.)([dM])", "$3$2$1"), null);
        return Stream.concat(Stream.of(""), DATE_CUTS.stream())
                .flatMap(cut -> formats.stream().map(each -> new ValueReading(type, cut.isEmpty() ? null : cut, each)));
    }

    private static Stream<ValueReading> readings(ValueColumn column, Scopes scopes) {
        List<String> values = column.values();
        if (column.means(Meaning.TITLE, Meaning.SUMMARY, Meaning.TAGS)) return Stream.empty();
        if (column.means(Meaning.BODY)) return readings(FieldSpec.Type.MULTILINE, values, scopes);
        if (isAddress(column)) return readings(FieldSpec.Type.URL, values, scopes);
        if (values.stream().allMatch(text -> text.equals("true") || text.equals("false"))) {
            return readings(FieldSpec.Type.BOOLEAN, values, scopes);
        }
        if (mayBeDate(column)) {
            return readings(hasTime(column) ? FieldSpec.Type.DATETIME : FieldSpec.Type.DATE, values, scopes);
        }
        if (column.means(Meaning.SKU, Meaning.AUTHOR, Meaning.CATEGORY)
                || values.stream().anyMatch(text -> text.matches("0\\d.*|.{41,}"))) {
            return Stream.empty();
        }
        boolean fractions = column.means(Meaning.RATING)
                || values.stream().anyMatch(text -> text.matches(".*(\\d\\.\\d|[$€£%]).*"));
        boolean cuts = column.means(Meaning.PRICE, Meaning.VIEWS, Meaning.COMMENTS)
                && values.stream().noneMatch(text -> text.matches(".*\\d,\\d\\d?(\\D.*)?"));
        return readings(fractions ? FieldSpec.Type.NUMBER : FieldSpec.Type.INTEGER, values, scopes)
                .limit(cuts ? 4 : 1);
    }

    private static boolean isAddress(ValueColumn column) {
        boolean pictureOrFile = column.means(Meaning.IMAGE, Meaning.FILES);
        return (pictureOrFile
                        && column.firstCell()
                                .filter(cell -> cell.is("img, a[href]"))
                                .isPresent())
                || column.values().stream()
                        .allMatch(
                                text -> text.matches("https?://\\S+") || (pictureOrFile && text.matches("\\S*/\\S+")));
    }

    public static boolean mayBeDate(ValueColumn column) {
        boolean named = column.means(Meaning.DATE, Meaning.UPDATED);
        return column.firstCell().filter(cell -> cell.hasAttr("datetime")).isPresent()
                || column.values().stream()
                        .allMatch(text -> named
                                || (text.length() <= LONGEST_WITH_DATE
                                        && DATE.matcher(text).find()));
    }

    private static boolean hasTime(ValueColumn column) {
        return IntStream.range(0, column.texts().size())
                .mapToObj(at -> column.cells()
                        .get(at)
                        .map(cell -> cell.attr("datetime"))
                        .filter(text -> !text.isEmpty())
                        .orElse(column.texts().get(at)))
                .allMatch(text -> text.isEmpty() || CLOCK.matcher(text).find());
    }

    /** For dates in digits that do not start with a whole year. The values show their order, or else the language does. */
    private static @Nullable String dateFormat(List<String> texts, Scopes scopes) {
        List<MatchResult> dates = texts.stream()
                .flatMap(text -> NUMERIC_DATE.matcher(text).results().limit(1))
                .toList();
        if (dates.isEmpty()) return null;
        MatchResult first = dates.get(0);
        String language = scopes.get(0)
                .page()
                .html()
                .map(page -> page.document().select("html").attr("lang"))
                .orElse("");
        boolean shortYear = first.group(4).length() == 2;
        boolean dayFirst = dates.stream().anyMatch(date -> Integer.parseInt(date.group(1)) > 12);
        boolean monthFirst = dates.stream().anyMatch(date -> Integer.parseInt(date.group(3)) > 12)
                || (!dayFirst && first.group(2).equals("/") && language.matches("(?i)(en(-US)?)?"));
        String order = shortYear && language.matches("(?i)(ko|ja|zh).*")
                ? "yy M d"
                : (monthFirst ? "M d " : "d M ") + (shortYear ? "yy" : "yyyy");
        String seconds = first.group(6) == null ? "" : ":ss";
        String time = first.group(5) == null
                ? ""
                : first.group(7) == null
                        ? "H:mm" + seconds
                        : "h:mm" + seconds + first.group(7).replaceAll("\\S+", "a");
        return order.replace(" ", first.group(2)) + (time.isEmpty() ? "" : first.group(5) + time);
    }

    private static boolean reads(FieldSpec field, ValueColumn column, Scopes scopes) {
        return IntStream.range(0, scopes.size())
                        .filter(at -> !column.texts().get(at).matches("[-–—]*"))
                        .allMatch(at -> scopes.get(at).value(field).isPresent())
                && scopes.all().stream().anyMatch(scope -> scope.value(field).isPresent());
    }
}
