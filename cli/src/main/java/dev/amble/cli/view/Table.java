package dev.amble.cli.view;

import dev.amble.common.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Aligned columns. Those that hold only figures are aligned to the right. */
public final class Table {
    private static final Pattern FIGURE = Pattern.compile("([-+]?\\d[\\d,]*(\\.\\d+)?(%| s| px)?)?");
    private static final Pattern DOUBLE_WIDTH = Pattern.compile(
            "[\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\x{3000}-\\x{303F}\\x{FF01}-\\x{FF60}\\x{1F300}-\\x{1FAFF}]");

    private final List<List<String>> rows = new ArrayList<>();
    private final int columns;

    public Table(String... headings) {
        columns = headings.length;
        row((Object[]) headings);
    }

    public void row(@Nullable Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> Terminal.plain(Objects.toString(cell, "")))
                .toList());
    }

    public void printTo(Terminal terminal) {
        lines().forEach(terminal::print);
    }

    @Internal
    public List<String> lines() {
        List<StringBuilder> lines =
                rows.stream().map(row -> new StringBuilder()).toList();
        for (int column = 0; column < columns; column++) {
            List<String> cells = column(column);
            int width = cells.stream().mapToInt(Table::width).max().orElse(0);
            boolean figures = cells.size() > 1 && cells.stream().skip(1).allMatch(FIGURE.asMatchPredicate());
            for (int row = 0; row < cells.size(); row++) {
                String cell = cells.get(row);
                String padding = " ".repeat(width - width(cell));
                lines.get(row).append(figures ? padding + cell : cell + padding).append("  ");
            }
        }
        return lines.stream().map(line -> line.toString().stripTrailing()).toList();
    }

    private List<String> column(int column) {
        return rows.stream().map(row -> row.get(column)).toList();
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length())
                + (int) DOUBLE_WIDTH.matcher(text).results().count();
    }
}
