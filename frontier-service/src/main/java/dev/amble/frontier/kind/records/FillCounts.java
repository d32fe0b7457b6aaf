package dev.amble.frontier.kind.records;

import dev.amble.common.message.Document;
import dev.amble.frontier.db.Stored;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How many of a unit's good records had a value in each field. */
@Stored
final class FillCounts {
    /** By list, and then by field. */
    private Map<String, Map<String, FieldFill.Rate>> rates = new TreeMap<>();

    /** For each list, the page of a record that lacked a value. */
    private Map<String, Document> examples = new TreeMap<>();

    void count(ListedEntry record) {
        Map<String, FieldFill.Rate> fields = new TreeMap<>(rates.getOrDefault(record.list(), Map.of()));
        record.entry().fields().forEachEntry((name, value) -> {
            boolean filled = !value.isNull() && !(value.isArray() && value.isEmpty());
            fields.merge(name, new FieldFill.Rate(1, filled ? 1 : 0), FieldFill.Rate::plus);
            if (!filled) examples.put(record.list(), record.page());
        });
        rates.put(record.list(), fields);
    }

    /** The history of each field that the unit has counted, with these counts added. */
    List<FieldFill> addedTo(List<FieldFill> history, Instant started, double minFill) {
        List<FieldFill> fills = new ArrayList<>();
        rates.forEach((list, fields) -> fields.forEach((field, rate) -> fills.add(history.stream()
                .filter(known -> known.list().equals(list) && known.field().equals(field))
                .findFirst()
                .orElse(new FieldFill(list, field, FieldFill.Rate.NONE, FieldFill.Rate.NONE, null))
                .after(rate, started, minFill))));
        return fills;
    }

    @Nullable
    Document example(String list) {
        return examples.get(list);
    }

    FillCounts copy() {
        var copy = new FillCounts();
        copy.rates.putAll(rates);
        copy.examples.putAll(examples);
        return copy;
    }
}
