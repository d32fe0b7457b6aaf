package dev.amble.common.job.document;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.document.Node.Mapping;
import dev.amble.common.job.document.Node.Scalar;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a field, or a list's date. Either may be just a selector. */
final class FieldSpecReader {
    private static final Pattern NAME = Pattern.compile("[^_\\p{Cc}{}][^\\p{Cc}{}]{0,99}");

    private FieldSpecReader() {}

    static FieldSpec field(String name, Node node) {
        if (!NAME.matcher(name).matches()) {
            throw node.mistake("is not a usable field name; Amble's own start with _, so start yours with a letter");
        }
        Mapping field = AllowedKeys.FIELD.check(spelledOut(node));
        Optional<Scalar> dateFormat = field.value("dateFormat");
        FieldSpec.Type type = field.value("type")
                .map(word -> word.oneOf(FieldSpec.Type.class))
                .orElse(FieldSpec.Type.TEXT);
        if (dateFormat.isPresent() && type != FieldSpec.Type.DATE && type != FieldSpec.Type.DATETIME) {
            throw dateFormat.get().mistake("is for dates; add type: date or type: datetime");
        }
        BigDecimal min = bound(field, "min", type);
        BigDecimal max = bound(field, "max", type);
        if (min != null && max != null && min.compareTo(max) > 0) {
            throw field.mistake("\"min\" is above \"max\", so no value could pass; swap them");
        }
        return new FieldSpec(
                name,
                ExpressionValidator.selector(field.need("select", "select: h1").scalar()),
                type,
                field.value("from")
                        .map(from -> from.oneOf(List.of("list", "page")))
                        .equals(Optional.of("list")),
                field.flag("many"),
                field.flag("required"),
                field.value("regex").map(ExpressionValidator::regex).orElse(null),
                field.value("pattern").map(ExpressionValidator::regex).orElse(null),
                min,
                max,
                dateFormat.map(ExpressionValidator::dateFormat).orElse(null));
    }

    static @Nullable FieldSpec date(Mapping list) {
        if (list.get("date").isEmpty() && list.get("dateFormat").isEmpty()) {
            return null;
        }
        Mapping date = AllowedKeys.DATE.check(spelledOut(list.need("date", "date: td.date")));
        return new FieldSpec(
                "date",
                ExpressionValidator.selector(
                        date.need("select", "select: td.date").scalar()),
                FieldSpec.Type.DATETIME,
                true,
                false,
                true,
                date.value("regex").map(ExpressionValidator::regex).orElse(null),
                null,
                null,
                null,
                date.value("dateFormat")
                        .or(() -> list.value("dateFormat"))
                        .map(ExpressionValidator::dateFormat)
                        .orElse(null));
    }

    private static Node spelledOut(Node node) {
        return node instanceof Scalar ? new Mapping(node.place(), Map.of("select", node)) : node;
    }

    private static @Nullable BigDecimal bound(Mapping field, String key, FieldSpec.Type type) {
        Optional<Scalar> bound = field.value(key);
        if (bound.isPresent() && type != FieldSpec.Type.INTEGER && type != FieldSpec.Type.NUMBER) {
            throw bound.get().mistake("is for numbers; add type: integer or type: number");
        }
        return bound.map(Scalar::decimal).orElse(null);
    }
}
