package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.item.Item;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A workbook (ECMA-376) with a sheet for each list. Every cell is a number, a truth value or text, so none is run as a
 * formula and no text needs to be altered.
 */
final class XlsxExport {
    private static final int MOST_ROWS = 1_048_576;
    private static final int LONGEST_CELL = 32_767;
    private static final int MOST_DIGITS = 15;
    private static final int LONGEST_SHEET_NAME = 26;
    private static final String CUT = " [cut: a cell holds no more; the CSV and JSONL exports have it all]";

    private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
    private static final String MAIN = SCHEMAS + "spreadsheetml/2006/main";
    private static final String LINKS = SCHEMAS + "officeDocument/2006/relationships";
    private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

    /** What XML cannot hold, and an underscore that would be read as the start of its escape. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF\\p{Cs}]|_(?=x\\p{XDigit}{4}_)");

    private final ZipWriter zip;
    private final List<String> sheets = new ArrayList<>();
    private Writer sheet = Writer.nullWriter();
    private int rows;

    private XlsxExport(OutputStream out) {
        zip = new ZipWriter(out);
    }

    static void write(ExportedItems items, OutputStream out) throws IOException {
        Map<String, List<String>> lists = ListColumns.of(items);
        var book = new XlsxExport(out);
        for (var list : (lists.isEmpty() ? Map.of("items", List.<String>of()) : lists).entrySet()) {
            book.begin(list.getKey(), list.getValue());
            items.forEach(item -> {
                if (ListColumns.listOf(item).equals(list.getKey())) book.add(item, list.getValue());
            });
            book.end();
        }
        book.finish();
    }

    private void begin(String list, List<String> header) throws IOException {
        sheets.add(sheetName(list));
        sheet = new BufferedWriter(new OutputStreamWriter(zip.text("xl/sheet" + sheets.size() + ".xml"), UTF_8));
        sheet.write("""
                <worksheet xmlns="%s"><sheetViews><sheetView workbookViewId="0">\
                <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>\
                <sheetFormatPr defaultColWidth="24" defaultRowHeight="15"/><sheetData>""".formatted(MAIN));
        rows = 0;
        row(header.stream().map(XlsxExport::text));
    }

    /** A list that is longer than a sheet goes on in another. */
    private void add(Item item, List<String> header) throws IOException {
        if (rows == MOST_ROWS) {
            end();
            begin(ListColumns.listOf(item), header);
        }
        ObjectNode line = ExportFormat.lineOf(item);
        row(header.stream().map(column -> cell(line.path(column))));
    }

    private void row(Stream<String> cells) throws IOException {
        rows++;
        sheet.write(cells.collect(Collectors.joining("", "<row>", "</row>")));
    }

    private void end() throws IOException {
        sheet.write("</sheetData></worksheet>");
        sheet.flush();
    }

    private void finish() throws IOException {
        var names = new StringBuilder();
        var links = new StringBuilder();
        var types = new StringBuilder();
        for (int n = 1; n <= sheets.size(); n++) {
            names.append("<sheet name=\"" + sheets.get(n - 1) + "\" sheetId=\"" + n + "\" r:id=\"s" + n + "\"/>");
            links.append(link("s" + n, "worksheet", "sheet" + n + ".xml"));
            types.append(type("/xl/sheet" + n + ".xml", "worksheet"));
        }
        part(
                "xl/workbook.xml",
                "<workbook xmlns=\"%s\" xmlns:r=\"%s\"><sheets>%s</sheets></workbook>".formatted(MAIN, LINKS, names));
        part("xl/_rels/workbook.xml.rels", links(links.toString()));
        part("_rels/.rels", links(link("book", "officeDocument", "xl/workbook.xml")));
        part("[Content_Types].xml", """
                <Types xmlns="%spackage/2006/content-types">\
                <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
                %s%s</Types>""".formatted(SCHEMAS, type("/xl/workbook.xml", "sheet.main"), types));
        zip.finish();
    }

    private void part(String path, String xml) throws IOException {
        zip.text(path).write(xml.getBytes(UTF_8));
    }

    private static String links(String links) {
        return "<Relationships xmlns=\"%spackage/2006/relationships\">%s</Relationships>".formatted(SCHEMAS, links);
    }

    private static String link(String id, String type, String target) {
        return "<Relationship Id=\"%s\" Type=\"%s/%s\" Target=\"%s\"/>".formatted(id, LINKS, type, target);
    }

    private static String type(String part, String type) {
        return "<Override PartName=\"%s\" ContentType=\"%s%s+xml\"/>".formatted(part, TYPE, type);
    }

    /** Unique whatever the case. Excel keeps "History" for itself. */
    private String sheetName(String list) {
        String plain = list.replaceAll("[^\\p{L}\\p{M}\\p{N} ._-]|[^\\x{0}-\\x{FFFF}]", "_");
        String stem = plain.substring(0, Math.min(plain.length(), LONGEST_SHEET_NAME));
        return Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? stem : stem + " " + n)
                .filter(name ->
                        !name.equalsIgnoreCase("history") && sheets.stream().noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }

    /** A number with more digits than a spreadsheet keeps, such as a long id, is written as text. */
    private static String cell(JsonNode value) {
        if (value.isNull() || value.isMissingNode() || (value.isArray() && value.isEmpty())) return "<c/>";
        if (value.isBoolean()) return "<c t=\"b\"><v>" + (value.booleanValue() ? 1 : 0) + "</v></c>";
        if (value.isNumber() && new BigDecimal(value.toString()).precision() <= MOST_DIGITS) {
            return "<c><v>" + value + "</v></c>";
        }
        return text(value.isString() ? value.stringValue() : value.toString());
    }

    private static String text(String whole) {
        String text = whole.length() > LONGEST_CELL ? whole.substring(0, LONGEST_CELL - CUT.length()) + CUT : whole;
        String held = NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(found -> "_x%04X_".formatted((int) found.group().charAt(0)));
        return "<c t=\"inlineStr\"><is><t xml:space=\"preserve\">" + HtmlUtils.htmlEscape(held, "UTF-8")
                + "</t></is></c>";
    }
}
