package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.JobText;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;

/** The YAML half of {@link Syntax}. */
final class YamlSyntax {
    private static final Pattern PASTED_SPACE = Pattern.compile("(?m)(^ *|:)\\u00A0");
    private static final Pattern TIGHT_COLON = Pattern.compile("\\s*\\w+(:(?!//)|\\s*[=：])\\S.*|\\s*\\w+\\s*[=：].*");

    /** Aliases can make a short text stand for a huge tree. */
    private int valuesLeft = SizeLimitedReader.MOST_VALUES;

    private long charactersLeft = 2L * SizeLimitedReader.MOST_CHARACTERS + (long) SeedNodes.ORDINARY * WebUrl.LONGEST;

    private YamlSyntax() {}

    static Node parse(JobText document) throws IOException {
        var options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setMergeOnCompose(true);
        try (var text = new SizeLimitedReader(document.read())) {
            var sieve = new SeedStreamingParser(new UnquotedUrlParser(text, options), text);
            var root = new Composer(sieve, new Resolver(), options).getSingleNode();
            if (root == null) return new Node.Mapping(new Place(0, ""), Map.of());
            Node job = new YamlSyntax().node(root, Syntax.TOP, 0);
            return job instanceof Node.Mapping top && top.entries().get(SeedNodes.KEY) instanceof Node.Sequence seeds
                    ? top.with(SeedNodes.KEY, sieve.seeds.behind(seeds))
                    : job;
        } catch (MarkedYAMLException e) {
            throw mistake(e, document.head());
        } catch (YAMLException e) {
            throw Syntax.TOP.mistake(
                    "this is not a YAML or JSON job: it holds control characters, or is too large or deep");
        }
    }

    /** The library's own message quotes the line, which may hold a secret. */
    private static InvalidJobException mistake(MarkedYAMLException fault, String head) {
        var mark = fault.getContextMark() != null
                        && String.valueOf(fault.getContext()).startsWith("while scanning")
                ? fault.getContextMark()
                : fault.getProblemMark();
        int line = mark.getLine() + 1;
        // A key without its colon runs on into the next line, and the library reports the error there.
        List<String> lines = head.lines().limit(line).toList();
        for (int at = Math.max(0, line - 2); at < lines.size(); at++) {
            if (TIGHT_COLON.matcher(lines.get(at)).matches()) {
                return invalid(at + 1, "put a plain colon and a space after the key");
            }
        }
        return invalid(line, remedy(String.valueOf(fault.getProblem()), head));
    }

    private static InvalidJobException invalid(int line, String remedy) {
        return new Place(line, "").mistake("this is not valid YAML or JSON; " + remedy);
    }

    private static String remedy(String problem, String text) {
        if (text.stripLeading().startsWith("```")) return "remove the ``` lines round it";
        if (PASTED_SPACE.matcher(text).find()) {
            return "it has no-break spaces, as text pasted from a web page does; retype them as ordinary ones";
        }
        if (text.stripLeading().startsWith("{\"") && !problem.contains("escape")) {
            return "close every quote, bracket and brace, and put a comma between two values";
        }
        if (problem.contains("TAB")) return "indent with spaces, not tabs";
        if (problem.contains("escape")) return "put a value with backslashes in 'single quotes'";
        if (problem.contains("another document")) return "a file holds one job, so remove the ---";
        return "check the indentation, close every quote and bracket, and put quotes round a value"
                + " that starts with @ or *, or holds \": \", brackets or braces";
    }

    private Node node(org.yaml.snakeyaml.nodes.Node yaml, Place place, int depth) {
        if (depth > Syntax.DEEPEST || --valuesLeft < 0 || charactersLeft < 0) throw Syntax.tooDeep(place);
        if (yaml instanceof MappingNode mapping) return mapping(mapping, place, depth);
        if (yaml instanceof SequenceNode sequence) {
            var members = new ArrayList<Node>();
            for (var member : sequence.getValue()) {
                members.add(node(member, new Place(member.getStartMark().getLine() + 1, place.path()), depth + 1));
            }
            return new Node.Sequence(place, members);
        }
        var scalar = (ScalarNode) yaml;
        charactersLeft -= scalar.getValue().length();
        String text = scalar.isPlain() ? Retyping.uncurled(scalar.getValue()) : scalar.getValue();
        return new Node.Scalar(place, text, text, scalar.isPlain());
    }

    private Node mapping(MappingNode mapping, Place place, int depth) {
        var entries = new LinkedHashMap<String, Node>();
        for (NodeTuple entry : mapping.getValue()) {
            if (!(entry.getKeyNode() instanceof ScalarNode key)) {
                throw place.mistake("has a key that is not a word; put quotes round a value with braces");
            }
            if (!isNull(entry.getValueNode())) {
                String name = key.isPlain() ? Retyping.uncurled(key.getValue()) : key.getValue();
                Place below = place.below(name, key.getStartMark().getLine() + 1);
                Syntax.add(entries, name, node(entry.getValueNode(), below, depth + 1));
            }
        }
        return new Node.Mapping(place, entries);
    }

    /** An explicit null counts as an absent key. An empty value stays an error: often a # has made it a comment. */
    private static boolean isNull(org.yaml.snakeyaml.nodes.Node yaml) {
        return yaml instanceof ScalarNode scalar
                && scalar.getTag().equals(Tag.NULL)
                && !scalar.getValue().isEmpty();
    }
}
