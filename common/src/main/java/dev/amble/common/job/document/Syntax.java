package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.JobText;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns YAML, JSON and flags into {@link Node}s. Values stay text, so that "no" or "09:00" mean what they say. */
public final class Syntax {
    static final Place TOP = new Place(1, "");
    static final int DEEPEST = 50;

    private final JsonParser json;
    private final SizeLimitedReader allowance;

    /** Whether it reads a document, and not a flag. */
    private final boolean withLines;

    private Syntax(JsonParser json, SizeLimitedReader allowance, boolean withLines) {
        this.json = json;
        this.allowance = allowance;
        this.withLines = withLines;
    }

    public static Node parse(String document) {
        return parse(JobText.of(document));
    }

    public static Node parse(JobText document) {
        try {
            // JSON is not quite YAML 1.1: it allows tabs, and other escapes.
            Node json = document.head().stripLeading().startsWith("{") ? parseJson(document) : null;
            return json != null ? json : YamlSyntax.parse(document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A command's flags, each under the name that was typed. */
    public static Node flags(ObjectNode overrides) {
        var flags = new LinkedHashMap<String, Node>();
        for (var flag : overrides.properties()) {
            if (!flag.getValue().isNull()) flags.put(flag.getKey(), flag(flag.getKey(), flag.getValue()));
        }
        return new Node.Mapping(new Place(0, ""), flags);
    }

    private static Node flag(String key, JsonNode value) {
        String typed = "--" + key.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
        try (JsonParser json = Json.MAPPER.treeAsTokens(value)) {
            json.nextToken();
            var syntax = new Syntax(json, new SizeLimitedReader(Reader.nullReader()), false);
            return key.equals(SeedNodes.KEY) ? syntax.seeds(new Place(0, "")) : syntax.node(new Place(0, typed));
        }
    }

    private static @Nullable Node parseJson(JobText document) throws IOException {
        try (var text = new SizeLimitedReader(document.read());
                JsonParser json = Json.MAPPER.createParser(text)) {
            json.nextToken();
            Node job = new Syntax(json, text, true).node(TOP);
            return json.nextToken() == null ? job : null;
        } catch (JacksonException notJson) {
            return null;
        }
    }

    private Node node(Place place) {
        allowance.value();
        if (json.streamReadContext().getNestingDepth() > DEEPEST) throw tooDeep(place);
        if (json.currentToken() == JsonToken.START_OBJECT) return mapping(place);
        if (json.currentToken() == JsonToken.START_ARRAY) {
            var members = new ArrayList<Node>();
            while (json.nextToken() != JsonToken.END_ARRAY) members.add(node(new Place(line(), place.path())));
            return new Node.Sequence(place, members);
        }
        String text = withLines ? json.getString() : Retyping.uncurled(json.getString());
        return new Node.Scalar(place, text, text, json.currentToken() != JsonToken.VALUE_STRING);
    }

    private Node mapping(Place place) {
        var entries = new LinkedHashMap<String, Node>();
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String key = json.currentName();
            Place below = place.below(key, line());
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                add(entries, key, place.equals(TOP) && key.equals(SeedNodes.KEY) ? seeds(below) : node(below));
            }
        }
        return new Node.Mapping(place, entries);
    }

    private Node seeds(Place place) {
        if (json.currentToken() != JsonToken.START_ARRAY) return node(place);
        var ordinary = new ArrayList<Node>();
        var rest = new SeedNodes(allowance);
        allowance.seedsBegin();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            boolean plain =
                    json.currentToken().isScalarValue() && json.getString().length() <= WebUrl.LONGEST;
            if (plain && ordinary.size() >= SeedNodes.ORDINARY) {
                rest.keep(line(), json.getString());
            } else {
                ordinary.add(node(new Place(line(), place.path())));
                if (plain) allowance.seed();
            }
        }
        return rest.behind(new Node.Sequence(place, ordinary));
    }

    private int line() {
        return withLines ? json.currentTokenLocation().getLineNr() : 0;
    }

    static void add(Map<String, Node> entries, String key, Node value) {
        Node earlier = entries.putIfAbsent(key, value);
        if (earlier != null) {
            throw value.mistake("is already given on line " + earlier.place().line() + "; keep one of the two");
        }
    }

    static InvalidJobException tooDeep(Place place) {
        return new Place(place.line(), "").mistake("the job is nested too deeply, or its aliases repeat without end");
    }
}
