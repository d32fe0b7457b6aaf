package dev.amble.reveal.records;

import dev.amble.common.Internal;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Selector;
import java.util.List;

/** Something that selectors can be applied to: a whole page, an element or a JSON value. */
@Internal
public sealed interface DocumentPart permits WholeDocument, ElementPart, JsonPart {
    /** Throws {@link UnreadableException} where a JSONPath meets something that is not JSON. */
    List<DocumentPart> select(Selector selector);

    /** Throws {@link UnreadableException} for a JSON object or array. */
    String text();

    /** The text for a value of this type, which an element may keep in an attribute. */
    default String text(FieldSpec.Type type) {
        return text();
    }

    /** The members of a JSON array, or else a list of only this part. */
    default List<DocumentPart> members() {
        return List.of(this);
    }
}
