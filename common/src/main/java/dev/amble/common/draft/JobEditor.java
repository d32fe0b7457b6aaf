package dev.amble.common.draft;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.document.Retyping;
import dev.amble.common.text.Json;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import tools.jackson.databind.JsonNode;

/** Writes repairs and other edits into a job file's text. It changes single values, so comments, variables and layout stay. */
@Internal
public final class JobEditor {
    private final boolean json;
    private String text;

    private JobEditor(String text) {
        this.text = text;
        this.json = text.stripLeading().matches("(?s)\\{\\s*\".*");
    }

    /** Throws {@link InvalidJobException} where a value cannot be changed by itself, as with a YAML alias. */
    public static String apply(String job, List<MendReport.Part> repairs) {
        return edited(job, editor -> repairs.forEach(editor::apply));
    }

    /** Sets a key at the top of the job, or removes it if {@code value} is null. */
    public static String withKey(String job, String key, @Nullable String value) {
        return edited(job, editor -> editor.set(List.of(), key, value == null ? null : editor.scalar(value)));
    }

    /** Sets a key at the top of the job to a list or mapping. */
    public static String withJson(String job, String key, JsonNode value) {
        return edited(job, editor -> editor.set(List.of(), key, Json.write(value)));
    }

    /** Sets a field of the top list to these keys. With none, it is removed. */
    public static String withField(String job, String field, Map<String, String> keys) {
        return edited(job, editor -> editor.write(List.of("fields", field), keys));
    }

    /** Renames a field of the top list, also where {@code key} names it. */
    public static String withFieldRenamed(String job, String field, String name) {
        return edited(job, editor -> {
            if (editor.find(List.of("fields")).orElse(null) instanceof MappingNode fields) {
                entry(fields, field).ifPresent(entry -> editor.rewrite(entry.getKeyNode(), name));
            }
            editor.find(List.of("key")).stream()
                    .flatMap(key -> key instanceof SequenceNode parts ? parts.getValue().stream() : Stream.of(key))
                    .filter(part ->
                            part instanceof ScalarNode word && word.getValue().equals(field))
                    .findFirst()
                    .ifPresent(part -> editor.rewrite(part, name));
        });
    }

    private void rewrite(Node word, String value) {
        replace(start(word), end(word), scalar(value));
    }

    private static String edited(String job, Consumer<JobEditor> edit) {
        var editor = new JobEditor(job);
        try {
            editor.root();
        } catch (YAMLException e) {
            editor.text = Retyping.of(job);
        }
        try {
            edit.accept(editor);
        } catch (YAMLException e) {
            throw new InvalidJobException("its YAML cannot be edited in place; change it by hand");
        }
        return editor.text;
    }

    private void apply(MendReport.Part repair) {
        List<String> path = repair.path();
        Map<String, String> keys = new LinkedHashMap<>(repair.keys());
        Optional<Node> value = find(path);
        if (value.isPresent() && value.get() instanceof MappingNode) {
            keys.forEach((key, wanted) -> set(path, key, wanted.isEmpty() ? null : scalar(wanted)));
        } else {
            keys.values().removeIf(String::isEmpty);
            write(path, keys);
        }
    }

    private void write(List<String> path, Map<String, String> keys) {
        String written = !json
                ? YamlText.selection(keys)
                : Json.write(keys.keySet().equals(Set.of("select")) ? requireNonNull(keys.get("select")) : keys);
        set(path.subList(0, path.size() - 1), path.get(path.size() - 1), keys.isEmpty() ? null : written);
    }

    private String scalar(String value) {
        return json ? Json.write(value) : YamlText.scalar(value);
    }

    private void set(List<String> path, String key, @Nullable String written) {
        if (!(find(path).orElse(null) instanceof MappingNode mapping)
                || mapping.getValue().isEmpty()) {
            throw cannotEdit(path);
        }
        boolean flow = mapping.getFlowStyle() == DumperOptions.FlowStyle.FLOW;
        NodeTuple entry = entry(mapping, key).orElse(null);
        if (entry == null) {
            if (written != null) insert(mapping.getValue().get(0).getKeyNode(), scalar(key) + ": " + written, flow);
        } else if (entry.getValueNode().getAnchor() != null) {
            throw cannotEdit(path);
        } else if (written != null) {
            replace(start(entry.getValueNode()), end(entry.getValueNode()), written);
        } else {
            remove(start(entry.getKeyNode()), end(entry.getValueNode()), flow);
        }
    }

    private void insert(Node firstKey, String entry, boolean flow) {
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        String gap = flow ? ", " : newline + " ".repeat(firstKey.getStartMark().getColumn());
        replace(start(firstKey), start(firstKey), entry + gap);
    }

    private void remove(int start, int end, boolean flow) {
        Matcher after = Pattern.compile(flow ? "\\s*,\\s*" : "(?:[ \\t]+#.*|[ \\t]*)\\r?\\n")
                .matcher(text)
                .region(end, text.length());
        if (flow && !after.lookingAt()) {
            replace(Math.max(text.lastIndexOf(',', start), text.lastIndexOf('{', start) + 1), end, "");
        } else if (after.lookingAt()) {
            replace(flow ? start : text.lastIndexOf('\n', start) + 1, after.end(), "");
        } else {
            replace(start, end, "");
        }
    }

    private void replace(int start, int end, String written) {
        text = text.substring(0, start) + written + text.substring(end);
    }

    private int start(Node node) {
        return text.offsetByCodePoints(0, node.getStartMark().getIndex());
    }

    /** A block ends with its last value, not with the comments after it. */
    private int end(Node node) {
        if (node instanceof MappingNode block && block.getFlowStyle() != DumperOptions.FlowStyle.FLOW) {
            return end(block.getValue().get(block.getValue().size() - 1).getValueNode());
        }
        int end = text.offsetByCodePoints(0, node.getEndMark().getIndex());
        return text.substring(0, end).stripTrailing().length();
    }

    private Node root() {
        return new Yaml().compose(new StringReader(text));
    }

    private Optional<Node> find(List<String> path) {
        Optional<Node> node = Optional.of(root());
        for (int at = 0; at < path.size(); at++) {
            String step = path.get(at);
            boolean namesList = at % 2 == 1 && path.get(at - 1).equals("follow");
            node = node.flatMap(parent -> namesList ? listNamed(parent, step) : child(parent, step));
        }
        return node;
    }

    private static Optional<Node> listNamed(Node follow, String name) {
        return (follow instanceof SequenceNode lists ? lists.getValue() : List.of(follow))
                .stream()
                        .filter(list -> child(list, "name").orElse(null) instanceof ScalarNode own
                                && own.getValue().equals(name))
                        .findFirst();
    }

    private static Optional<Node> child(Node parent, String key) {
        return parent instanceof MappingNode mapping
                ? entry(mapping, key).map(NodeTuple::getValueNode)
                : Optional.empty();
    }

    private static Optional<NodeTuple> entry(MappingNode mapping, String key) {
        return mapping.getValue().stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode name
                        && name.getValue().equals(key))
                .findFirst();
    }

    private static InvalidJobException cannotEdit(List<String> path) {
        return new InvalidJobException(String.join(".", path)
                + " is shared through a YAML alias, so it cannot be edited in place; change it by hand");
    }
}
