package dev.amble.common.job;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.Internal;
import dev.amble.common.text.Json;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A question about a site that a few of its pages answer. */
@Internal
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Inquiry {
    /** What one inquiry may cost a site, robots.txt and the browser's requests included. */
    int MOST_REQUESTS = 15;

    /** @param examples values that must become fields */
    record Draft(@Nullable String name, List<String> examples) implements Inquiry {}

    /** @param known the job's newest good records */
    record Mend(ListSpec list, Recipe.Render render, List<Known> known) implements Inquiry {}

    /**
     * @param link what identifies its link, if it has one
     * @param fields with each text {@linkplain #shortened shortened}
     * @param parent the key of the record above it
     */
    record Known(
            String list,
            String key,
            @Nullable String link,
            @Nullable String parent,
            ObjectNode fields,
            @Nullable Instant listedFrom,
            @Nullable Instant listedUntil) {
        private static final int END = 120;
        private static final int MOST_MEMBERS = 5;
        private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

        /** Enough of a value to recognise it: both ends of a text, with single spaces, and the start of an array. */
        public static JsonNode shortened(JsonNode value) {
            if (value.isArray()) {
                return Json.MAPPER
                        .createArrayNode()
                        .addAll(value.valueStream()
                                .limit(MOST_MEMBERS)
                                .map(Known::shortened)
                                .toList());
            }
            if (!value.isString()) return value;
            int[] text = SPACES.matcher(value.asString())
                    .replaceAll(" ")
                    .strip()
                    .codePoints()
                    .toArray();
            return JsonNodeFactory.instance.stringNode(
                    text.length <= 2 * END + 1
                            ? new String(text, 0, text.length)
                            : new String(text, 0, END) + "…" + new String(text, text.length - END, END));
        }
    }
}
