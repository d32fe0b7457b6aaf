package dev.amble.reveal.draft.column;

import dev.amble.common.Internal;
import dev.amble.common.job.FieldSpec;
import dev.amble.reveal.records.DocumentPart;
import dev.amble.reveal.records.ElementPart;
import dev.amble.reveal.records.ParsedBody;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;

/** The entries of a list, or several of their pages: parts that have their values in the same places. */
@Internal
public final class Scopes {
    private static final int MOST_FOLLOWERS = 4;

    private final Map<String, ValueColumn> columns = new HashMap<>();
    private final List<Scope> scopes;
    private final Set<Element> elements = new HashSet<>();

    public record Scope(ParsedBody page, DocumentPart part) {
        public Optional<Element> element() {
            return part instanceof ElementPart markup ? Optional.of(markup.element()) : Optional.empty();
        }

        public Optional<JsonNode> value(FieldSpec field) {
            return page.value(field, part);
        }
    }

    /** A part of an entry, and what a selector must start with to reach it. */
    public record Root(String prefix, Element element) {
        public String selector(String within) {
            if (prefix.isEmpty()) return within;
            return within.equals(".") ? prefix : prefix + " " + within;
        }
    }

    public Scopes(List<Scope> scopes) {
        this.scopes = scopes;
        scopes.forEach(scope -> scope.element().ifPresent(elements::add));
    }

    public static Scopes of(ParsedBody page, List<DocumentPart> parts) {
        return new Scopes(parts.stream().map(part -> new Scope(page, part)).toList());
    }

    public List<Scope> all() {
        return scopes;
    }

    public int size() {
        return scopes.size();
    }

    public Scope get(int index) {
        return scopes.get(index);
    }

    /** The first match with a value in each scope. */
    public ValueColumn column(String selector) {
        return columns.computeIfAbsent(selector, same -> ValueColumn.of(selector, this));
    }

    /** The entry, and the siblings that follow it up to the next entry, as in a list of rows in pairs. */
    public List<Root> roots(Element entry) {
        List<Root> roots = new ArrayList<>(List.of(new Root("", entry)));
        String prefix = "";
        for (Element follower : followers(entry, elements)) {
            prefix = (prefix + " + " + Selectors.tag(follower)).strip();
            roots.add(new Root(prefix, follower));
        }
        return roots;
    }

    /** None unless another entry comes soon, so the last entry's are found only through the others' selectors. */
    public static List<Element> followers(Element entry, Set<Element> entries) {
        List<Element> followers = new ArrayList<>();
        for (Element next = entry.nextElementSibling();
                next != null && followers.size() <= MOST_FOLLOWERS;
                next = next.nextElementSibling()) {
            if (entries.contains(next)) return followers;
            followers.add(next);
        }
        return List.of();
    }
}
