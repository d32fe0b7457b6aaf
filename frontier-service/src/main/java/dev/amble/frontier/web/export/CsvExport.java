package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.item.Item;
import dev.amble.common.out.PortableName;
import dev.amble.common.text.Formulas;
import dev.amble.common.text.TerminalText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A zip archive with a CSV file (RFC 4180) for each list, written for spreadsheets. */
final class CsvExport {
    /** Without this mark, Excel reads a file in the system's code page. */
    private static final char UTF_8_MARK = '\uFEFF';

    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    private static final int LONGEST_NAME_BYTES = 120;

    private CsvExport() {}

    static void write(ExportedItems items, OutputStream out) throws IOException {
        Map<String, List<String>> columns = ListColumns.of(items);

        var zip = new ZipOutputStream(out); // left unfinished by a fault, so that nothing can unpack it
        var text = new BufferedWriter(new OutputStreamWriter(zip, UTF_8));
        Set<String> taken = new HashSet<>();
        for (var list : columns.entrySet()) {
            List<String> header = list.getValue();
            zip.putNextEntry(new ZipEntry(fileName(list.getKey(), taken)));
            text.write(UTF_8_MARK);
            FORMAT.printRecord(text, header.stream().map(CsvExport::text).toArray());
            items.forEach(item -> {
                if (ListColumns.listOf(item).equals(list.getKey())) FORMAT.printRecord(text, row(item, header));
            });
            text.flush();
        }
        zip.close();
    }

    private static String fileName(String list, Set<String> taken) {
        String stem = PortableName.stem(list.replaceAll("[^\\p{L}\\p{M}\\p{N}_-]", "_"), LONGEST_NAME_BYTES);
        String name = stem;
        for (int n = 2; !taken.add(PortableName.folded(name)); n++) name = stem + "-" + n;
        return name + ".csv";
    }

    private static Object[] row(Item item, List<String> header) {
        ObjectNode line = ExportFormat.lineOf(item);
        return header.stream().map(column -> cell(line.path(column))).toArray();
    }

    private static @Nullable Object cell(JsonNode value) {
        if (value.isNumber()) return value.numberValue();
        if (value.isString()) return text(value.stringValue());
        if (value.isNull() || value.isMissingNode() || (value.isArray() && value.isEmpty())) return null;
        return TerminalText.keepingLines(value.toString());
    }

    /** The file may be opened in a spreadsheet, or printed to a terminal. */
    private static String text(String cell) {
        return TerminalText.keepingLines(Formulas.inert(cell));
    }
}
