package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.text.Json;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.node.ObjectNode;

/** Turns YAML, JSON and flags into {@link Node}s. Values stay text, so that "no" or "09:00" mean what they say. */
public final class Syntax {
    private static final Place TOP = new Place(1, "");
    private static final Pattern PASTED_SPACE = Pattern.compile("(?m)(^ *|:)\\u00A0");
    private static final int DEEPEST = 50;
    private static final int MOST_CHARACTERS = 64 << 20;

    /** Aliases can make a short text stand for a huge tree. */
    private int nodesLeft;

    private Syntax(int nodesLeft) {
        this.nodesLeft = nodesLeft;
    }

    public static Node parse(String document) {
        String text = document.startsWith("\uFEFF") ? document.substring(1) : document;
        if (text.stripLeading().startsWith("{")) {
            // JSON is not quite YAML 1.1: it allows tabs, and other escapes.
            try (JsonParser json = Json.MAPPER.createParser(text)) {
                json.nextToken();
                Node job = fromJson(json, TOP, true);
                return json.nextToken() == null ? job : parseYaml(text);
            } catch (JacksonException e) {
                return parseYaml(text);
            }
        }
        return parseYaml(text);
    }

    /** A command's flags, each under the name that was typed. */
    public static Node flags(ObjectNode overrides) {
        var flags = new LinkedHashMap<String, Node>();
        overrides.properties().stream()
                .filter(flag -> !flag.getValue().isNull())
                .forEach(flag -> {
                    String key = flag.getKey();
                    String typed = "--" + key.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
                    try (JsonParser json = Json.MAPPER.treeAsTokens(flag.getValue())) {
                        json.nextToken();
                        flags.put(key, fromJson(json, new Place(0, key.equals("seeds") ? "" : typed), false));
                    }
                });
        return new Node.Mapping(new Place(0, ""), flags);
    }

    private static Node fromJson(JsonParser json, Place place, boolean withLines) {
        if (json.streamReadContext().getNestingDepth() > DEEPEST) {
            throw tooLarge(place);
        }
        if (json.currentToken() == JsonToken.START_OBJECT) {
            var entries = new LinkedHashMap<String, Node>();
            while (json.nextToken() != JsonToken.END_OBJECT) {
                String key = json.currentName();
                Place below =
                        place.below(key, withLines ? json.currentTokenLocation().getLineNr() : 0);
                if (json.nextToken() != JsonToken.VALUE_NULL) {
                    add(entries, key, fromJson(json, below, withLines));
                }
            }
            return new Node.Mapping(place, entries);
        }
        if (json.currentToken() == JsonToken.START_ARRAY) {
            var members = new ArrayList<Node>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                int line = withLines ? json.currentTokenLocation().getLineNr() : 0;
                members.add(fromJson(json, new Place(line, place.path()), withLines));
            }
            return new Node.Sequence(place, members);
        }
        return new Node.Scalar(
                place, json.getString(), json.getString(), json.currentToken() != JsonToken.VALUE_STRING);
    }

    private static Node parseYaml(String text) {
        var options = new LoaderOptions();
        options.setCodePointLimit(MOST_CHARACTERS);
        options.setMergeOnCompose(true);
        try {
            var root = new Yaml(options).compose(new StringReader(text));
            return root == null
                    ? new Node.Mapping(new Place(0, ""), Map.of())
                    : new Syntax(text.length() + 10_000).fromYaml(root, TOP, 0);
        } catch (MarkedYAMLException e) {
            // The library's own message quotes the line, which may hold a secret.
            var mark =
                    e.getContextMark() != null && String.valueOf(e.getContext()).startsWith("while scanning")
                            ? e.getContextMark()
                            : e.getProblemMark();
            throw new Place(mark.getLine() + 1, "")
                    .mistake("this is not valid YAML or JSON; " + remedy(e.getProblem(), text));
        } catch (YAMLException e) {
            throw TOP.mistake("this is not a YAML or JSON job: it holds control characters, or is too large or deep");
        }
    }

    private static String remedy(String problem, String text) {
        if (text.stripLeading().startsWith("```")) {
            return "remove the ``` lines round it";
        }
        if (PASTED_SPACE.matcher(text).find()) {
            return "it has no-break spaces, as text pasted from a web page does; retype them as ordinary ones";
        }
        if (problem.contains("TAB")) {
            return "indent with spaces, not tabs";
        }
        if (problem.contains("escape")) {
            return "put a value with backslashes in 'single quotes'";
        }
        if (problem.contains("another document")) {
            return "a file holds one job, so remove the ---";
        }
        return "check the indentation, close every quote and bracket, and put quotes round a value"
                + " that starts with @ or *, or holds \": \", brackets or braces";
    }

    private Node fromYaml(org.yaml.snakeyaml.nodes.Node yaml, Place place, int depth) {
        if (depth > DEEPEST || --nodesLeft < 0) {
            throw tooLarge(place);
        }
        if (yaml instanceof MappingNode mapping) {
            var entries = new LinkedHashMap<String, Node>();
            for (NodeTuple entry : mapping.getValue()) {
                if (!(entry.getKeyNode() instanceof ScalarNode key)) {
                    throw place.mistake("has a key that is not a word; put quotes round a value with braces");
                }
                if (!isNull(entry.getValueNode())) {
                    Place below = place.below(key.getValue(), key.getStartMark().getLine() + 1);
                    add(entries, key.getValue(), fromYaml(entry.getValueNode(), below, depth + 1));
                }
            }
            return new Node.Mapping(place, entries);
        }
        if (yaml instanceof SequenceNode sequence) {
            var members = new ArrayList<Node>();
            for (var member : sequence.getValue()) {
                members.add(fromYaml(member, new Place(member.getStartMark().getLine() + 1, place.path()), depth + 1));
            }
            return new Node.Sequence(place, members);
        }
        var scalar = (ScalarNode) yaml;
        return new Node.Scalar(place, scalar.getValue(), scalar.getValue(), scalar.isPlain());
    }

    /** A written null is as good as no key. A missing value is kept as a mistake: often a # has swallowed it. */
    private static boolean isNull(org.yaml.snakeyaml.nodes.Node yaml) {
        return yaml instanceof ScalarNode scalar
                && scalar.getTag().equals(Tag.NULL)
                && !scalar.getValue().isEmpty();
    }

    private static void add(Map<String, Node> entries, String key, Node value) {
        Node earlier = entries.putIfAbsent(key, value);
        if (earlier != null) {
            throw value.mistake("is already given on line " + earlier.place().line() + "; keep one of the two");
        }
    }

    private static InvalidJobException tooLarge(Place place) {
        return new Place(place.line(), "").mistake("the job is nested too deeply, or its aliases repeat without end");
    }
}
