package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Seeds;
import dev.amble.common.text.Json;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** A node of a job's document, with the place where it was written. */
public sealed interface Node {
    Place place();

    JsonNode json();

    default InvalidJobException mistake(String what) {
        return place().mistake(what);
    }

    default Scalar scalar() {
        if (this instanceof Scalar scalar) {
            return scalar;
        }
        throw mistake("takes one value; put it in quotes if it holds brackets, braces or a colon");
    }

    default Mapping mapping() {
        if (this instanceof Mapping mapping) {
            return mapping;
        }
        throw mistake("expected keys with values, as in \"key: value\"");
    }

    /** The members of a list, for which a single value may stand. */
    default List<Node> each() {
        return this instanceof Sequence sequence ? sequence.members() : List.of(this);
    }

    record Sequence(Place place, List<Node> members) implements Node {
        @Override
        public JsonNode json() {
            var array = JsonNodeFactory.instance.arrayNode();
            members.forEach(member -> array.add(member.json()));
            return array;
        }
    }

    record Mapping(Place place, Map<String, Node> entries) implements Node {
        @Override
        public JsonNode json() {
            var object = JsonNodeFactory.instance.objectNode();
            entries.forEach((key, value) -> object.set(key, value.json()));
            return object;
        }

        Optional<Node> get(String key) {
            return Optional.ofNullable(entries.get(key));
        }

        Optional<Scalar> value(String key) {
            return get(key).map(Node::scalar);
        }

        List<Scalar> values(String key) {
            return get(key).stream()
                    .flatMap(node -> node.each().stream())
                    .map(Node::scalar)
                    .toList();
        }

        boolean flag(String key) {
            return value(key).map(Scalar::truth).orElse(false);
        }

        Node need(String key, String example) {
            return get(key).orElseThrow(() -> mistake("\"" + key + "\" is missing; add it, as in " + example));
        }

        /** The keys below {@code key}, of which there are none where it is absent. */
        Mapping block(String key) {
            return get(key).map(Node::mapping).orElseGet(() -> new Mapping(place.below(key, place.line()), Map.of()));
        }

        Mapping with(String key, Node value) {
            var changed = new LinkedHashMap<>(entries);
            changed.put(key, value);
            return new Mapping(place, changed);
        }

        Mapping without(String key) {
            var changed = new LinkedHashMap<>(entries);
            changed.remove(key);
            return new Mapping(place, changed);
        }
    }

    /**
     * @param written the text before variables were put in, which is what messages show, since those hold secrets
     * @param bare whether it was written without quotes, and so may be a number or a truth value in JSON
     */
    record Scalar(Place place, String raw, String written, boolean bare) implements Node {
        private static final int LONGEST_NUMBER = 100;
        private static final Pattern JSON_LITERAL =
                Pattern.compile("true|false|0|-?[1-9]\\d{0,17}|(0|[1-9]\\d{0,8})\\.\\d{0,4}[1-9]");

        static Scalar of(Place place, String text) {
            return new Scalar(place, text, text, false);
        }

        @Override
        public JsonNode json() {
            return bare && JSON_LITERAL.matcher(raw).matches()
                    ? Json.MAPPER.readTree(raw)
                    : JsonNodeFactory.instance.stringNode(raw);
        }

        /** A mistake that starts with the value. Never for a secret. */
        InvalidJobException wrong(String what) {
            return mistake(Place.quote(written) + " " + what);
        }

        String text() {
            if (raw.isBlank()) {
                throw mistake("has no value; put one that starts with # in quotes, or remove the key");
            }
            if (raw.indexOf('\0') >= 0) {
                throw mistake("holds a NUL character; remove it");
            }
            return raw.strip();
        }

        BigDecimal decimal() {
            try {
                String number = Seeds.visible(text());
                // The JDK takes quadratic time over a long one.
                if (number.length() > LONGEST_NUMBER) throw new NumberFormatException();
                return new BigDecimal(number);
            } catch (NumberFormatException e) {
                throw wrong("is not a number; write it like 1500 or 0.5, without commas");
            }
        }

        int atLeast(int least) {
            try {
                int number = decimal().intValueExact();
                if (number < least) {
                    throw wrong("is too small; write " + least + " or more");
                }
                return number;
            } catch (ArithmeticException e) {
                throw wrong("is not a whole number from " + least + " to " + Integer.MAX_VALUE);
            }
        }

        double share() {
            String text = text();
            double share = text.endsWith("%")
                    ? new Scalar(place, text.substring(0, text.length() - 1), written, bare)
                                    .decimal()
                                    .doubleValue()
                            / 100
                    : decimal().doubleValue();
            if (share < 0 || share > 1) {
                throw wrong("must lie between 0 and 1; 0.2 means 20%");
            }
            return share;
        }

        boolean truth() {
            return switch (text().toLowerCase(Locale.ROOT)) {
                case "true", "yes", "on" -> true;
                case "false", "no", "off" -> false;
                default -> throw wrong("is neither true nor false");
            };
        }

        String oneOf(List<String> words) {
            return words.stream()
                    .filter(text()::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> wrong("is not known; write one of " + String.join(", ", words)));
        }

        <E extends Enum<E>> E oneOf(Class<E> type) {
            List<String> words = Stream.of(type.getEnumConstants())
                    .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                    .toList();
            return Enum.valueOf(type, oneOf(words).toUpperCase(Locale.ROOT));
        }
    }
}
