package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.document.Node.Scalar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads seeds from a plain list, or from the one column of a spreadsheet that holds URLs. */
public final class SeedsFile {
    /** What was meant as a URL, however badly, and so is never passed over as a heading. */
    private static final Pattern MEANT_AS_URL = Pattern.compile(
            "(?i)[a-z]*:?//.*|[a-z]+:\\S+|\\S+\\.[a-z]{2,}([/:?].*)?|(localhost|\\d+(\\.\\d+){3})([/:].*)?");

    private static final Pattern URL_HEADING = Pattern.compile("(?i)(urls?|seeds?|links?|address|주소|링크)");
    private static final Pattern SECOND_URL = Pattern.compile("(?i)^[^?]*[,;]https?://|\\shttps?://");
    private static final Pattern DRESSING =
            Pattern.compile("^[\\h\\p{Cf}\"'“‘<]+|([\\h\\p{Cf}\"”’>]|[,;](?=[,;\\h]*$))+$");
    private static final Pattern COLUMN_OR_PATH = Pattern.compile("[^?,;]+[,;](?!https?:)[^/=]+");
    private static final Pattern REMARK = Pattern.compile("(^|\\h)#.*");
    private static final int MOST_HEADINGS = 5;

    private record Row(int line, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        List<Integer> columnsLike(Pattern pattern) {
            return IntStream.range(0, cells.size())
                    .filter(i -> pattern.matcher(cell(i)).matches())
                    .boxed()
                    .toList();
        }

        Scalar at(int column) {
            return Scalar.of(new Place(line, ""), cell(column));
        }
    }

    private SeedsFile() {}

    public static List<String> read(String saved) {
        String text = saved.replace("\uFEFF", "").replace("\u001A", "");
        List<Row> rows = separator(text).map(separator -> table(text, separator)).orElseGet(() -> list(text)).stream()
                .filter(row -> !row.cells().stream().allMatch(String::isEmpty))
                .toList();
        if (rows.isEmpty()) {
            throw new InvalidJobException("it holds no seeds; write one URL on each line");
        }
        if (rows.size() > 1 && rows.stream().allMatch(SeedsFile::mayHideAColumn)) {
            throw rows.get(0).at(0).wrong("may be one URL or two columns; add a first line, \"url\" or \"url,note\"");
        }
        int first = IntStream.range(0, Math.min(rows.size(), MOST_HEADINGS + 1))
                .filter(i -> !rows.get(i).columnsLike(MEANT_AS_URL).isEmpty())
                .findFirst()
                .orElse(0);
        int column = column(rows.get(first), rows.get(Math.max(0, first - 1)));
        return rows.stream()
                .skip(first)
                .filter(row -> row.columnsLike(URL_HEADING).stream().noneMatch(heading -> heading == column)
                        || rows.size() == 1)
                .map(row -> seed(row.at(column)))
                .distinct()
                .toList();
    }

    /** A URL may hold commas and semicolons, so they part columns only where a line cannot be one URL. */
    private static Optional<Character> separator(String text) {
        List<String> lines = text.lines()
                .map(SeedsFile::bare)
                .filter(line -> !line.isEmpty())
                .limit(50)
                .toList();
        return Stream.of('\t', ';', ',')
                .filter(separator -> lines.stream()
                                        .filter(line -> line.indexOf(separator) >= 0)
                                        .count()
                                * 2
                        > lines.size())
                .filter(separator -> lines.stream().anyMatch(line -> isRow(line, separator)))
                .findFirst();
    }

    private static boolean isRow(String line, char separator) {
        int end = line.indexOf(separator);
        return end >= 0
                && (separator == '\t'
                        || !MEANT_AS_URL.matcher(line.substring(0, end)).matches()
                        || line.contains("\"")
                        || line.contains(" "));
    }

    private static boolean mayHideAColumn(Row row) {
        return row.cells().size() == 1 && COLUMN_OR_PATH.matcher(row.cell(0)).matches();
    }

    private static List<Row> list(String text) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Row(i + 1, List.of(bare(lines.get(i)))))
                .toList();
    }

    private static List<Row> table(String text, char separator) {
        var format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setCommentMarker('#')
                .setIgnoreSurroundingSpaces(true)
                .get();
        var rows = new ArrayList<Row>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) {
                rows.add(new Row(
                        (int) parser.getCurrentLineNumber(),
                        row.stream().map(SeedsFile::bare).toList()));
            }
            return rows;
        } catch (IOException | UncheckedIOException e) {
            int line = rows.isEmpty() ? 1 : rows.get(rows.size() - 1).line() + 1;
            throw new Place(line, "").mistake("a quote is not closed; save the file again, with one URL on each line");
        }
    }

    private static int column(Row first, Row heading) {
        List<Integer> urls = first.columnsLike(MEANT_AS_URL);
        List<Integer> named = heading.columnsLike(URL_HEADING);
        if (named.size() == 1 && urls.containsAll(named)) {
            return named.get(0);
        }
        if (urls.size() > 1) {
            throw first.at(0)
                    .mistake(
                            "has several columns of URLs; head the one with the seeds \"url\", or write one URL on each line");
        }
        return urls.isEmpty() ? 0 : urls.get(0);
    }

    private static String seed(Scalar cell) {
        if (cell.raw().isEmpty()) {
            throw cell.mistake("this row has nothing in the column of URLs; fill it in, or remove the row");
        }
        if (SECOND_URL.matcher(cell.raw()).find()) {
            throw cell.wrong("holds more than a URL; write one URL on each line");
        }
        return JobReader.seed(cell);
    }

    private static String bare(String cell) {
        String text = REMARK.matcher(cell).replaceFirst("").strip();
        String closed = text.startsWith("'") && text.endsWith("'") ? text.substring(0, text.length() - 1) : text;
        return DRESSING.matcher(closed).replaceAll("");
    }
}
