package dev.amble.common.job.document;

import dev.amble.common.job.document.Node.Scalar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Splits a seed list into rows and cells, lazily. A URL may itself hold commas, semicolons and spaces. */
final class SeedRows {
    private static final int SAMPLE = 50;
    private static final Pattern DECLARED = Pattern.compile("(?i)\\uFEFF?\"?sep=([,;|\\t])");
    private static final Pattern GAP = Pattern.compile("\\t| {2}| [-–—|] |[,;] |(?<=[\"”])[,;]|[,;](?=[\"“])");
    private static final Pattern NOTE_OR_LABEL = Pattern.compile(" (?=https?://)");
    private static final Pattern NUMBER_SIGN = Pattern.compile("(?m)^#(?=\\d{1,9}+[.)]?[,;|\\t ])");
    private static final Pattern EXCEL_ERROR = Pattern.compile("(?m)^#(?=(N/A|NAME\\?|(REF|VALUE|NUM|DIV/0)!)[,;\\t])");
    private static final Pattern ANY_GAP = Pattern.compile("[,;|\\s\"]++");
    private static final Pattern ONLY_A_HOST = Pattern.compile("(?i)(https?://)?[^/?#]++");

    /** @param listed whether it is a line of a list, whose cells stand in no fixed columns */
    record Row(int line, List<String> cells, boolean listed, boolean quoted) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        List<Integer> columns(Predicate<String> like) {
            return IntStream.range(0, cells.size())
                    .filter(i -> like.test(cell(i)))
                    .boxed()
                    .toList();
        }

        Scalar at(int column) {
            return Scalar.of(new Place(line, ""), cell(column));
        }
    }

    private final String text;
    private int lastLine;

    private SeedRows(String text) {
        this.text = text;
    }

    /** The rows that are not empty. */
    static Iterator<Row> of(String saved) {
        String text = withoutFalseComments(saved);
        var rows = new SeedRows(text);
        Matcher declared = DECLARED.matcher(text);
        List<String> sample = text.lines()
                .map(SeedCells::withoutRemark)
                .filter(line -> !line.isEmpty())
                .limit(SAMPLE)
                .toList();
        Stream<Row> all = declared.lookingAt()
                ? rows.table(declared.group(1).charAt(0)).filter(row -> row.line() > 1)
                : separator(sample).map(rows::table).orElseGet(() -> rows.list(isLabelled(sample)));
        return all.filter(row -> !row.cells().stream().allMatch(String::isEmpty))
                .iterator();
    }

    /** Keeps rows that only look like comments: Excel's #N/A, and #12 where every row has such a number. */
    private static String withoutFalseComments(String saved) {
        if (saved.indexOf('#') < 0) return saved;
        String text = EXCEL_ERROR.matcher(saved).replaceAll("");
        boolean anyLive = text.lines()
                .map(SeedCells::withoutRemark)
                .flatMap(ANY_GAP::splitAsStream)
                .anyMatch(SeedCells::isUrl);
        return anyLive ? text : NUMBER_SIGN.matcher(text).replaceAll("");
    }

    private static Optional<Character> separator(List<String> sample) {
        if (sample.stream().map(SeedCells::bare).anyMatch(SeedCells::isUrlHeading)) return Optional.empty();
        // Of the lines above the first URL only the last can be a header. The others are titles.
        int first = IntStream.range(0, sample.size())
                .filter(i -> sample.get(i).contains("://"))
                .findFirst()
                .orElse(0);
        List<String> lines = sample.stream()
                .skip(Math.max(0, first - 1))
                .map(line -> line.replaceFirst("[,;]$", ""))
                .toList();
        return Stream.of('\t', ';', ',', '|')
                .filter(mark -> isInMost(lines, mark))
                .filter(mark -> lines.stream().anyMatch(line -> isRow(line, mark)))
                .findFirst();
    }

    private static boolean isInMost(List<String> lines, char mark) {
        long marked = lines.stream().filter(line -> line.indexOf(mark) >= 0).count();
        return 2 * marked > lines.size();
    }

    /** Whether the line cannot be one URL with the mark in it. */
    private static boolean isRow(String line, char mark) {
        int at = line.indexOf(mark);
        if (at < 0 || mark == '\t') return at >= 0;
        String before = SeedCells.bare(line.substring(0, at));
        String whole = SeedCells.bare(line);
        return !SeedCells.isUrl(before)
                || (whole.indexOf(mark) >= 0
                        && (ONLY_A_HOST.matcher(before).matches()
                                || whole.contains("\"")
                                || whole.contains("”")
                                || whole.contains(" ")));
    }

    /** Whether most lines are like "Cats https://...". One such line alone may be a title that names its source. */
    private static boolean isLabelled(List<String> sample) {
        return 2
                        * sample.stream()
                                .map(SeedCells::bare)
                                .filter(NOTE_OR_LABEL.asPredicate())
                                .count()
                > sample.size();
    }

    private Stream<Row> list(boolean labelled) {
        return text.lines().map(line -> {
            if (SeedCells.isPlainUrl(line)) return new Row(++lastLine, List.of(line), true, false);
            String said = SeedCells.withoutRemark(line);
            String whole = SeedCells.bare(said);
            boolean parted = whole.indexOf(' ') >= 0 || whole.indexOf('\t') >= 0 || whole.indexOf('"') >= 0;
            List<String> cells = !parted
                    ? List.of(whole)
                    : GAP.splitAsStream(whole)
                            .flatMap(cell -> labelled ? NOTE_OR_LABEL.splitAsStream(cell) : Stream.of(cell))
                            .map(SeedCells::bare)
                            .toList();
            return new Row(++lastLine, cells, true, said.startsWith("\"") || said.startsWith("'"));
        });
    }

    private Stream<Row> table(char separator) {
        var format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setCommentMarker('#')
                .setIgnoreSurroundingSpaces(separator != '\t')
                .setTrailingData(true)
                .get();
        try {
            CSVParser parser = CSVParser.parse(text.replace('“', '"').replace('”', '"'), format);
            return Stream.iterate(next(parser), Optional::isPresent, last -> next(parser))
                    .map(Optional::orElseThrow);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Row> next(CSVParser parser) {
        try {
            if (!parser.iterator().hasNext()) return Optional.empty();
            List<String> cells = parser.iterator().next().toList();
            lastLine = (int) parser.getCurrentLineNumber();
            boolean comment = cells.get(0).startsWith("# ");
            return Optional.of(new Row(
                    lastLine,
                    comment ? List.of() : cells.stream().map(SeedCells::bare).toList(),
                    false,
                    false));
        } catch (UncheckedIOException e) {
            throw new Place(lastLine + 1, "")
                    .mistake("a quote is not closed; save the file again, with one URL on each line");
        }
    }
}
