package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.document.Node.Scalar;
import dev.amble.common.job.document.SeedRows.Row;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads seeds from a plain list, or from the one column of a spreadsheet that holds URLs. */
public final class SeedsFile {
    private static final Pattern SECOND_URL = Pattern.compile("(?i)^[^?]*[,;]https?://|\\shttps?://");
    private static final Pattern COLUMN_OR_PATH = Pattern.compile("[^?,;]++[,;](?!https?:)[^/=]++");
    private static final Pattern NOTE_OR_PATH = Pattern.compile("[^?]* [^ /.?=]++");
    /** Matches text that was wrongly decoded as Latin-1, as in a file that starts with many lines of plain ASCII. */
    private static final Pattern GARBLED =
            Pattern.compile("[\\xC2-\\xF4][\\x80-\\xBF‚ƒ„†‡ˆ‰‹Œ•˜™›œŸ€]|[\\xA1-\\xFE]{4}");

    private static final int MOST_HEADINGS = 10;
    private static final int SAMPLE = 50;

    private final @Nullable Row header;
    private final int column;

    private SeedsFile(@Nullable Row header, int column) {
        this.header = header;
        this.column = column;
    }

    public static List<String> read(String text) {
        Iterator<Row> rows = SeedRows.of(text);
        List<Row> top = new ArrayList<>();
        while (top.size() < SAMPLE && rows.hasNext()) top.add(rows.next());
        int first = firstSeed(top);
        List<Row> body = top.subList(first, top.size());
        if (body.isEmpty()) throw new InvalidJobException("it holds no seeds; write one URL on each line");
        Row header = first == 0 ? null : top.get(first - 1);
        if (header == null || header.columns(SeedCells::isUrlHeading).isEmpty()) refuseHiddenColumn(body);
        var file = new SeedsFile(header, column(body.get(0), header));
        var seeds = new SeedList();
        body.forEach(row -> file.add(row, seeds));
        rows.forEachRemaining(row -> file.add(row, seeds));
        return seeds.all();
    }

    /** The first row with a seed, below any titles and header. A title may look like a host, as "sites.xlsx" does. */
    private static int firstSeed(List<Row> top) {
        int first = -1;
        for (int at = 0; at < Math.min(top.size(), MOST_HEADINGS + 1); at++) {
            Row row = top.get(at);
            if (!row.columns(SeedCells::hasScheme).isEmpty()) return first < 0 ? at : first;
            if (!row.columns(SeedCells::isUrlHeading).isEmpty()
                    && row.columns(SeedCells::isUrl).isEmpty()
                    && first <= 0
                    && at < 3) {
                return at + 1;
            }
            boolean meant = !row.columns(cell -> SeedCells.isUrl(cell) || cell.contains("://"))
                    .isEmpty();
            if (first < 0 && meant) first = at;
        }
        return Math.max(first, 0);
    }

    private static void refuseHiddenColumn(List<Row> rows) {
        boolean alike = rows.stream()
                .allMatch(row ->
                        row.cells().size() == 1 && !row.quoted() && row.cell(0).matches(".*[,;].*"));
        if (rows.size() < 2 || !alike) return;
        for (Row row : rows) {
            if (COLUMN_OR_PATH.matcher(row.cell(0)).matches()) {
                throw row.at(0).wrong("may be one URL or two columns; add a first line, \"url\" or \"url,note\"");
            }
        }
    }

    private static int column(Row row, @Nullable Row header) {
        List<Integer> urls = row.columns(SeedCells::isUrl);
        List<Integer> named = header == null ? List.of() : header.columns(SeedCells::isUrlHeading);
        if (named.size() == 1 && urls.containsAll(named)) return named.get(0);
        // Beside a whole URL, what only looks like one is a site's name, a file's or an e-mail address.
        List<Integer> whole = row.columns(SeedCells::hasScheme);
        if (whole.size() == 1 && !row.listed()) return whole.get(0);
        if (urls.size() > 1) {
            throw row.at(0)
                    .mistake(
                            "has several columns of URLs; head the one with the seeds \"url\", or write one URL on each line");
        }
        return urls.isEmpty() ? 0 : urls.get(0);
    }

    private void add(Row row, SeedList seeds) {
        Scalar cell = row.at(!row.listed() ? column : row.cells().size() == 1 ? 0 : column(row, null));
        // Files that were joined repeat their header.
        if (SeedCells.isUrlHeading(cell.raw()) || (header != null && row.cells().equals(header.cells()))) return;
        if (!row.listed()
                && header != null
                && header.cells().size() > 1
                && !row.cell(header.cells().size()).isEmpty()) {
            throw cell.mistake(
                    "this row has more columns than the header; put quotes round a URL or note that holds the separator");
        }
        if (!SeedCells.isPlainUrl(cell.raw())) refuseDoubtful(cell, row);
        seeds.add(cell);
    }

    private static void refuseDoubtful(Scalar cell, Row row) {
        if (cell.raw().isEmpty()) {
            throw cell.mistake("this row has nothing in the column of URLs; fill it in, or remove the row");
        }
        if (SECOND_URL.matcher(cell.raw()).find()) {
            throw cell.wrong("holds more than a URL; write one URL on each line");
        }
        if (row.listed() && !row.quoted() && mayEndInANote(cell.raw())) {
            throw cell.wrong("may be one URL, or a URL and a note; write its spaces as %20, or put # before the note");
        }
        if (GARBLED.matcher(cell.raw()).find()) {
            throw cell.wrong(
                    "looks garbled; save the file as UTF-8 with BOM (\"CSV UTF-8\"), or percent-encode this URL");
        }
    }

    private static boolean mayEndInANote(String cell) {
        return cell.indexOf(' ') > 0
                && cell.length() <= WebUrl.LONGEST
                && SeedCells.hasScheme(cell) == cell.contains("://")
                && SeedCells.isUrl(cell)
                && NOTE_OR_PATH.matcher(cell).matches();
    }
}
