package dev.amble.reveal.draft;

import dev.amble.common.draft.YamlText;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a drafted job as a person would, with a comment where a key needs one. */
record JobYaml(String name, ZoneId zone, WebUrl source, PagedList paged, ListSpec list) {
    String write(List<String> notes) {
        List<String> lines = new ArrayList<>();
        lines.add(YamlText.comment("Drafted from " + UrlKey.withoutCredentials(source)));
        lines.add("# `amble check` tries it, `amble run` collects, and `amble mend` repairs it after a redesign.");
        notes.forEach(note -> lines.add(YamlText.comment("Note: " + note + ".")));
        lines.add("name: " + YamlText.scalar(name));
        lines.add("seeds: [" + YamlText.scalar(paged.seed().url().toString().replace("{", "%7B")) + "]");
        lines.add("zone: " + YamlText.scalar(zone.getId()) + "  # of the site's dates");
        lines.add("# schedule: '0 4 * * *'  # takes effect with `amble jobs add`");
        if (paged.rendered()) lines.add("render: auto  # a script builds the list");
        lines.addAll(
                List.of("", "list:", "  item: " + YamlText.scalar(paged.list().item())));
        if (list.body() != null) lines.add("  body: " + YamlText.scalar(list.body()));
        if (list.link() != null) lines.add("  link: " + YamlText.selection(keys(list.link())));
        if (list.date() != null) {
            lines.add("  date: " + YamlText.selection(reading(list.date()))
                    + "  # later runs stop at what they already have");
        }
        if (list.next() != null) {
            lines.add("  next: " + YamlText.selection(keys(list.next()))
                    + (list.next().equals(LinkSpec.AUTO) ? "  # found anew on each page" : ""));
        }
        if (list.pageParam() != null) lines.add("  pageParam: " + pageParam(list.pageParam()));
        lines.addAll(List.of("", "fields:  # a record without a required field is set aside, and the run alerts"));
        list.fields()
                .forEach(field -> lines.add(
                        "  " + YamlText.scalar(field.name()) + ": " + YamlText.selection(keys(field)) + doubt(field)));
        if (!list.key().isEmpty()) {
            lines.add(list.key().stream()
                    .map(YamlText::scalar)
                    .collect(Collectors.joining(", ", "key: [", "]  # identifies a record")));
        }
        return String.join("\n", lines) + "\n";
    }

    private static String doubt(FieldSpec field) {
        return field.dateFormat() != null && field.dateFormat().matches("[dM].*")
                ? "  # check the order of day and month"
                : "";
    }

    private static String pageParam(ListSpec.PageParam param) {
        return param.first() == 1 && param.step() == 1
                ? YamlText.scalar(param.name())
                : "{name: %s, first: %d, step: %d}"
                        .formatted(YamlText.scalar(param.name()), param.first(), param.step());
    }

    static Map<String, String> keys(LinkSpec link) {
        Map<String, String> keys = new LinkedHashMap<>();
        put(keys, "select", link.select());
        put(keys, "regex", link.regex());
        put(keys, "template", link.template());
        put(keys, "body", link.body());
        return keys;
    }

    /** Where a value is, and how it is cut out. */
    static Map<String, String> reading(FieldSpec field) {
        Map<String, String> keys = new LinkedHashMap<>();
        put(keys, "select", field.select());
        put(keys, "regex", field.regex());
        put(keys, "dateFormat", field.dateFormat());
        return keys;
    }

    private static Map<String, String> keys(FieldSpec field) {
        Map<String, String> keys = reading(field);
        if (field.fromList()) keys.put("from", "list");
        if (field.type() != FieldSpec.Type.TEXT) {
            keys.put("type", field.type().name().toLowerCase(Locale.ROOT));
        }
        if (field.many()) keys.put("many", "true");
        if (field.required()) keys.put("required", "true");
        return keys;
    }

    private static void put(Map<String, String> keys, String key, @Nullable Object value) {
        if (value != null) keys.put(key, value.toString());
    }
}
