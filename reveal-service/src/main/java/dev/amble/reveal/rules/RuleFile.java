package dev.amble.reveal.rules;

import dev.amble.common.url.WebUrl;
import java.io.StringReader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads rules from YAML. It works on nodes, so that each mistake can name its line. */
final class RuleFile {
    private static final List<String> KEYS =
            List.of("name", "match", "replace", "drop", "extensions", "kind", "evenIfSigned", "examples");

    private final String file;

    private RuleFile(String file) {
        this.file = file;
    }

    /** Throws {@link InvalidRulesException}, whose message begins with {@code file}. */
    static List<RewriteRule> parse(String yaml, String file) {
        try {
            return new RuleFile(file).rules(new Yaml().compose(new StringReader(yaml)));
        } catch (MarkedYAMLException e) {
            throw new InvalidRulesException("%s, line %d: %s; indent with spaces, and put patterns in 'single quotes'"
                    .formatted(file, e.getProblemMark().getLine() + 1, e.getProblem()));
        } catch (YAMLException e) {
            throw new InvalidRulesException(file + " is not YAML: " + e.getMessage());
        }
    }

    private List<RewriteRule> rules(@Nullable Node root) {
        if (root == null) return List.of();
        if (!(root instanceof SequenceNode list)) {
            throw invalid(root, "expected a list of rules, each beginning with \"- name:\"");
        }
        Map<String, RewriteRule> rules = new LinkedHashMap<>();
        for (Node node : list.getValue()) {
            RewriteRule rule = rule(node);
            if (rules.put(rule.name(), rule) != null) {
                throw invalid(node, "two rules are named " + rule.name() + "; rename one");
            }
        }
        return List.copyOf(rules.values());
    }

    private RewriteRule rule(Node node) {
        Map<String, Node> keys = new HashMap<>();
        for (NodeTuple entry : entries(node, "a rule, with at least name and match")) {
            String key = text(entry.getKeyNode());
            if (!KEYS.contains(key)) {
                throw invalid(
                        entry.getKeyNode(), "unknown key \"" + key + "\"; a rule takes " + String.join(", ", KEYS));
            }
            if (keys.put(key, entry.getValueNode()) != null) throw invalid(entry.getKeyNode(), key + " is given twice");
        }
        Node name = keys.get("name");
        Node match = keys.get("match");
        if (name == null || match == null || text(name).isBlank()) {
            throw invalid(node, "a rule needs a name and a match");
        }
        Pattern pattern = pattern(match, text(match));
        Node replace = keys.get("replace");
        Node drop = keys.get("drop");
        return new RewriteRule(
                text(name),
                pattern,
                replace == null ? List.of("$0") : replacements(replace, pattern),
                drop == null ? null : pattern(drop, "(?i)" + String.join("|", texts(drop))),
                extensions(keys.get("extensions")),
                RewriteRule.Kind.valueOf(oneOf(keys.get("kind"), "platform", "wrapper", "general")
                        .toUpperCase(Locale.ROOT)),
                Boolean.parseBoolean(oneOf(keys.get("evenIfSigned"), "false", "true")),
                examples(keys.get("examples")));
    }

    private Pattern pattern(Node node, String regex) {
        try {
            return Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            throw invalid(node, "not a regular expression: " + e.getDescription());
        }
    }

    /** Tries each replacement on an empty match, to report a missing group at load time and not during a run. */
    private List<String> replacements(Node node, Pattern match) {
        Matcher anything = Pattern.compile("|" + match.pattern()).matcher("");
        for (String replacement : texts(node)) {
            try {
                anything.replaceFirst(replacement);
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw invalid(
                        node,
                        "cannot replace with \"" + replacement + "\": " + e.getMessage()
                                + "; $1 is the first (group) of match, and \\$ a dollar sign");
            }
        }
        return texts(node);
    }

    private List<String> extensions(@Nullable Node node) {
        if (node == null) return List.of();
        List<String> extensions =
                texts(node).stream().map(text -> text.replaceFirst("^\\.", "")).toList();
        if (!extensions.stream().allMatch(extension -> extension.matches("\\w+"))) {
            throw invalid(node, "extensions is a list such as [jpg, png]");
        }
        return extensions;
    }

    private Map<WebUrl, List<WebUrl>> examples(@Nullable Node node) {
        if (node == null) return Map.of();
        Map<WebUrl, List<WebUrl>> examples = new LinkedHashMap<>();
        for (NodeTuple example : entries(node, "lines of \"thumbnail's URL: original's URL\"")) {
            examples.put(
                    url(example.getKeyNode()),
                    items(example.getValueNode()).stream().map(this::url).toList());
        }
        return examples;
    }

    private WebUrl url(Node node) {
        return WebUrl.parse(text(node))
                .orElseThrow(() -> invalid(node, "an example needs whole URLs, with http:// or https://"));
    }

    /** The first choice is the default. */
    private String oneOf(@Nullable Node node, String... choices) {
        if (node == null) return choices[0];
        String choice = text(node).toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(choice)) throw invalid(node, "expected one of " + String.join(", ", choices));
        return choice;
    }

    private List<NodeTuple> entries(Node node, String expected) {
        if (node instanceof MappingNode mapping) return mapping.getValue();
        throw invalid(node, "expected " + expected);
    }

    private List<String> texts(Node node) {
        return items(node).stream().map(this::text).toList();
    }

    private static List<Node> items(Node node) {
        return node instanceof SequenceNode list ? list.getValue() : List.of(node);
    }

    private String text(Node node) {
        if (node instanceof ScalarNode scalar) return scalar.getValue();
        throw invalid(node, "expected text; put it in 'single quotes'");
    }

    private InvalidRulesException invalid(Node node, String problem) {
        return new InvalidRulesException(
                "%s, line %d: %s".formatted(file, node.getStartMark().getLine() + 1, problem));
    }
}
