package dev.amble.common.job.document;

import java.util.LinkedHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the environment's values in place of <code>${NAME}</code>, after parsing, so that they stay plain text. */
public final class Variables {
    private static final Pattern VARIABLE = Pattern.compile("(\\$?)(\\$\\{([A-Za-z_]\\w*)})");

    private Variables() {}

    public static Node substitute(Node node, UnaryOperator<String> env) {
        if (node instanceof Node.Mapping mapping) {
            var entries = new LinkedHashMap<String, Node>();
            mapping.entries().forEach((key, value) -> entries.put(key, substitute(value, env)));
            return new Node.Mapping(node.place(), entries);
        }
        if (node instanceof Node.Sequence sequence) {
            return new Node.Sequence(
                    node.place(),
                    sequence.members().stream()
                            .map(member -> substitute(member, env))
                            .toList());
        }
        Node.Scalar scalar = node.scalar();
        String text = VARIABLE.matcher(scalar.raw()).replaceAll(found -> {
            String value = found.group(1).isEmpty() ? env.apply(found.group(3)) : found.group(2);
            if (value == null) {
                throw node.mistake("the environment variable " + found.group(3) + " is not set; export it first");
            }
            return Matcher.quoteReplacement(value);
        });
        return new Node.Scalar(node.place(), text, scalar.written(), scalar.bare());
    }
}
