package dev.amble.common.job.document;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Selector;
import dev.amble.common.job.document.Node.Mapping;
import dev.amble.common.job.document.Node.Scalar;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads {@code list}, {@code fields}, {@code key} and, to any depth, {@code follow}. */
final class ListSpecReader {
    private final Set<String> names = new HashSet<>();

    private ListSpecReader() {}

    static ListSpec top(Mapping job) {
        Mapping list = job.block("list");
        Scalar name = list.value("name").orElse(Scalar.of(list.place(), "items"));
        return new ListSpecReader().read(job, name, null);
    }

    /** @param parent the fields of the list above, if there is one */
    private ListSpec read(Mapping owner, Scalar name, @Nullable List<FieldSpec> parent) {
        Mapping list = AllowedKeys.LIST.check(owner.block("list"));
        if (!names.add(JobReader.name(name))) {
            throw name.wrong("already names another list; give each its own name");
        }
        List<FieldSpec> fields = owner.block("fields").entries().entrySet().stream()
                .map(field -> FieldSpecReader.field(field.getKey(), field.getValue()))
                .toList();
        List<ListSpec> follow = owner.get("follow").map(Node::each).orElse(List.of()).stream()
                .map(AllowedKeys.FOLLOW::check)
                .map(below -> read(below, below.need("name", "name: authors").scalar(), fields))
                .toList();
        if (fields.isEmpty() && follow.isEmpty()) {
            owner.need("fields", "fields: {title: {select: h1}}");
            throw owner.block("fields").mistake("is empty; add one, as in title: {select: h1}");
        }
        if (list.get("next").isPresent() && list.get("pageParam").isPresent()) {
            throw list.mistake("has both \"next\" and \"pageParam\"; keep one of the two");
        }
        if (list.get("next").isPresent() || list.get("pageParam").isPresent()) {
            list.need("item", "item: tr.row");
        }
        var links = new LinkSpecReader(parent);
        // A nested list of one entry has no page of its own, so its method and body can only mean its link's.
        boolean linkOnly = parent != null && list.get("item").isEmpty();
        Mapping inherited = linkOnly ? list : new Mapping(list.place(), Map.of());
        return new ListSpec(
                name.text(),
                list.value("item").map(ListSpecReader::item).orElse(null),
                list.get("link").map(link -> links.read(link, inherited)).orElse(null),
                FieldSpecReader.date(list),
                list.get("next")
                        .map(next -> links.read(next, new Mapping(list.place(), Map.of())))
                        .orElse(null),
                list.get("pageParam").map(ListSpecReader::pageParam).orElse(null),
                fields,
                owner.values("key").stream().map(key -> key(key, fields)).toList(),
                LinkSpecReader.method(list),
                linkOnly ? null : list.value("body").map(links::listBody).orElse(null),
                follow);
    }

    private static Selector item(Scalar value) {
        Selector item = ExpressionValidator.selector(value);
        if (!item.isJsonPath() && item.attribute().isPresent()) {
            throw value.wrong("must find elements; move the @attribute to \"link\" or to a field");
        }
        return item;
    }

    private static ListSpec.PageParam pageParam(Node node) {
        if (node instanceof Scalar name) {
            return new ListSpec.PageParam(name.text(), 1, 1);
        }
        Mapping param = AllowedKeys.PAGE_PARAM.check(node);
        return new ListSpec.PageParam(
                param.need("name", "name: offset").scalar().text(),
                param.value("first").map(first -> first.atLeast(0)).orElse(1),
                param.value("step").map(step -> step.atLeast(1)).orElse(1));
    }

    private static String key(Scalar key, List<FieldSpec> fields) {
        List<String> names = fields.stream().map(FieldSpec::name).toList();
        if (!names.contains(key.text())) {
            throw key.wrong("is not one of this list's fields; "
                    + (names.isEmpty()
                            ? "add it to \"fields\""
                            : "did you mean \"" + SpellingSuggester.nearest(key.text(), names) + "\"?"));
        }
        return key.text();
    }
}
