package dev.amble.common.draft;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.text.Json;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;

/** Writes a site's text into a job file, so that it is read back as the same text. */
@Internal
public final class YamlText {
    private static final Pattern PLAIN = Pattern.compile(
            "(?!(?i:null|true|false|yes|no|on|off|[.\\d]+)$)[\\p{L}$.][\\p{L}\\p{N}_.$/@()>+ -]*(?<! )");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private YamlText() {}

    /** Safe in a block and between braces. */
    public static String scalar(String text) {
        String literal = text.replace("${", "$${");
        if (PLAIN.matcher(literal).matches()) return literal;
        if (!UNPRINTABLE.matcher(literal).find()) return "'" + literal.replace("'", "''") + "'";
        return UNPRINTABLE
                .matcher(Json.write(literal))
                .replaceAll(found -> "\\\\U%08X".formatted(found.group().codePointAt(0)));
    }

    /** A selector alone, or else the keys between braces. */
    public static String selection(Map<String, String> keys) {
        if (keys.keySet().equals(Set.of("select"))) return scalar(requireNonNull(keys.get("select")));
        return keys.entrySet().stream()
                .map(key -> key.getKey() + ": " + value(key.getKey(), key.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** A whole job, from its JSON. */
    public static String document(JsonNode job) {
        var style = new DumperOptions();
        style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        style.setSplitLines(false);
        style.setIndicatorIndent(2);
        style.setIndentWithIndicator(true);
        return new Yaml(style).dump(Json.MAPPER.convertValue(job, Map.class));
    }

    public static String comment(String text) {
        return "# " + UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    private static String value(String key, String text) {
        return Set.of("many", "required", "first", "step").contains(key) ? text : scalar(text);
    }
}
