package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import dev.amble.common.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A page of a run's items, in the form that suits their kind: a contact sheet, a list of pages, or tables of records. */
record ItemsView(List<Card> images, List<Card> pages, List<Table> tables, PagedRows<Item> paging, ItemSearch search) {
    private static final int LONGEST_CELL = 240;

    record Card(Item item) {
        String size() {
            return NumberFormats.bytes(item.bytes());
        }

        String found() {
            return RunFigures.howFound(requireNonNullElse(item.foundBy(), ""));
        }

        String caption() {
            return Stream.of(item.title(), item.file())
                    .filter(text -> text != null && !text.isBlank())
                    .findFirst()
                    .orElse(item.url());
        }
    }

    record Table(String list, List<Column> columns, List<Row> rows) {}

    /** @param order as {@code aria-sort} names it, if the rows are sorted by this column */
    record Column(String name, String href, @Nullable String order) {
        static Column of(String name, ItemSearch search) {
            boolean sorted = search.field().equals(name);
            String href = NavLink.here("sort", (sorted && !search.descending() ? "-" : "+") + name, "items", "items");
            return new Column(name, href, !sorted ? null : search.descending() ? "descending" : "ascending");
        }
    }

    record Row(String url, List<Cell> cells) {}

    record Cell(String text, boolean number) {}

    static ItemsView of(PagedRows<Item> page, ItemSearch search) {
        List<Item> items = page.rows();
        Map<String, List<Item>> lists = new LinkedHashMap<>();
        for (Item item : items) {
            if (item.list() != null) {
                lists.computeIfAbsent(item.list(), list -> new ArrayList<>()).add(item);
            }
        }
        return new ItemsView(
                cards(items, Recipe.Kind.IMAGES),
                Stream.concat(cards(items, Recipe.Kind.PAGES).stream(), cards(items, Recipe.Kind.FILES).stream())
                        .toList(),
                lists.entrySet().stream()
                        .map(list -> table(list.getKey(), list.getValue(), search))
                        .toList(),
                page,
                search);
    }

    boolean nothing() {
        return images.isEmpty() && pages.isEmpty() && tables.isEmpty();
    }

    /** Where the search form is sent. */
    String path() {
        return PageLinks.request().getRequestURI().substring(1);
    }

    boolean searchable() {
        return !nothing() || !search.text().isEmpty();
    }

    private static List<Card> cards(List<Item> items, Recipe.Kind kind) {
        return items.stream().filter(item -> item.kind() == kind).map(Card::new).toList();
    }

    private static Table table(String list, List<Item> records, ItemSearch search) {
        List<String> columns = records.stream()
                .flatMap(item -> fields(item).propertyNames().stream())
                .distinct()
                .toList();
        List<Row> rows = records.stream()
                .map(item -> new Row(
                        item.url(),
                        columns.stream()
                                .map(column -> cell(fields(item).path(column)))
                                .toList()))
                .toList();
        return new Table(
                list, columns.stream().map(name -> Column.of(name, search)).toList(), rows);
    }

    private static JsonNode fields(Item item) {
        return item.fields() == null ? Json.MAPPER.missingNode() : item.fields();
    }

    static Cell cell(JsonNode value) {
        String text = text(value);
        boolean tooLong = text.codePointCount(0, text.length()) > LONGEST_CELL;
        return new Cell(
                tooLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_CELL)) + "…" : text, value.isNumber());
    }

    private static String text(JsonNode value) {
        if (value.isArray()) return value.valueStream().map(ItemsView::text).collect(Collectors.joining(", "));
        if (value.isNull() || value.isMissingNode()) return "";
        return value.isString() ? value.stringValue() : value.toString();
    }
}
