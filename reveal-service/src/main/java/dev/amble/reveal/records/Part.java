package dev.amble.reveal.records;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Selector;
import java.util.List;

/** A page, or what a selector found in one. */
sealed interface Part permits Page, Markup, Data {
    /** Throws {@link UnreadableException} where a JSONPath meets something that is not JSON. */
    List<Part> select(Selector selector);

    /** Throws {@link UnreadableException} for a JSON object or array. */
    String text();

    /** The text for a value of this type, which an element may keep in an attribute. */
    default String text(FieldSpec.Type type) {
        return text();
    }

    /** What stands here as a list: the members of a JSON array, or else this alone. */
    default List<Part> members() {
        return List.of(this);
    }
}
