package dev.amble.frontier.kind.records;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.item.FileNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The fields of an entry that name files. Each value is a URL until its file has come, and then the file's path. */
record FileFields(ListSpec list, Entry entry) {
    private static final String FOLDER = "files/";
    private static final int HASH_DIGITS = 10;

    record Due(FieldSpec field, WebUrl url) {}

    /** It holds a part of the hash, so it is the same in every run and no other file has it. */
    static String pathOf(Document file, String ownExtension) {
        return FOLDER + file.body().sha256().substring(0, HASH_DIGITS) + "/" + FileNames.ofFile(file, "", ownExtension);
    }

    Optional<Due> next() {
        return fields().flatMap(field -> values(field)
                        .filter(value -> !value.startsWith(FOLDER))
                        .map(value -> new Due(field, WebUrl.stored(value))))
                .findFirst();
    }

    List<String> paths() {
        return fields().flatMap(this::values).toList();
    }

    /** With the path in place of the value that was due. Without a path that value is dropped. */
    Entry resolved(@Nullable String path) {
        Due due = next().orElseThrow();
        FieldSpec field = due.field();
        List<String> values = values(field)
                .flatMap(value -> value.equals(due.url().toString()) ? Stream.ofNullable(path) : Stream.of(value))
                .toList();
        ObjectNode changed = entry.fields().deepCopy();
        if (field.many()) {
            values.forEach(changed.putArray(field.name())::add);
        } else {
            changed.put(field.name(), values.isEmpty() ? null : values.get(0));
        }
        List<String> problems = new ArrayList<>(entry.problems());
        if (values.isEmpty() && field.required()) {
            problems.add("%s (%s) is required, but %s could not be fetched"
                    .formatted(field.name(), field.select(), due.url()));
        }
        return entry.withFields(changed, problems);
    }

    private Stream<FieldSpec> fields() {
        return list.fields().stream()
                .filter(field -> field.type() == FieldSpec.Type.FILE || field.type() == FieldSpec.Type.IMAGE);
    }

    private Stream<String> values(FieldSpec field) {
        JsonNode value = entry.fields().path(field.name());
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .filter(JsonNode::isString)
                .map(JsonNode::stringValue);
    }
}
