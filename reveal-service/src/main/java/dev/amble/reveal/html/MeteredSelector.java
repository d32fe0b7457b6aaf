package dev.amble.reveal.html;

import static java.util.Objects.requireNonNull;

import dev.amble.common.text.Regexes;
import dev.amble.reveal.limit.Budget;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.LeafNode;
import org.jsoup.select.CombiningEvaluator;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;
import org.springframework.util.ReflectionUtils;

/**
 * A parsed selector with a budget check before each of its parts. Testing one element against a nested {@code :has} can
 * take hours. jsoup can neither interrupt that nor expose the parts, so they are reached by reflection. {@code
 * SlowSelectorsTest} fails if a new jsoup changes those fields.
 */
final class MeteredSelector {
    private static final Map<Class<?>, Function<Element, String>> MATCHED_TEXTS = Map.of(
            Evaluator.Matches.class, Element::text,
            Evaluator.MatchesOwn.class, Element::ownText,
            Evaluator.MatchesWholeText.class, Element::wholeText,
            Evaluator.MatchesWholeOwnText.class, Element::wholeOwnText);

    /** Patterns that run on text and comment nodes, which jsoup passes only to its own evaluators. */
    private final List<Pattern> nodePatterns = new ArrayList<>();

    private final boolean testsNodes;
    private final Evaluator evaluator;

    MeteredSelector(String selector) {
        testsNodes = selector.contains("::");
        evaluator = metered(Selector.evaluatorOf(selector));
    }

    List<Element> select(Element scope) {
        nodePatterns.forEach(pattern -> testCostOnNodes(pattern, scope));
        try {
            return scope.select(evaluator);
        } catch (RuntimeException e) {
            // Opening a stream makes jsoup clear its thread-local cache of matches.
            Selector.selectStream(evaluator, scope).close();
            throw e;
        }
    }

    /** "Check or part" matches what the part does, since a check matches nothing. */
    private Evaluator metered(Evaluator part) {
        meterWithin(part);
        var check = new Check(costTestOf(part));
        return new CombiningEvaluator.Or(testsNodes ? List.of(check, checkForNodes(), part) : List.of(check, part));
    }

    /** A text or comment node cannot be checked, but its parent can. */
    private static Evaluator checkForNodes() {
        Evaluator childOfCheck = Selector.evaluatorOf("* > ::leafnode");
        listIn(childOfCheck, "evaluators").set(0, new Check(parent -> {}));
        return childOfCheck;
    }

    private void meterWithin(Object holder) {
        if (holder instanceof CombiningEvaluator) {
            // It stores its parts in two lists, and evaluates this one.
            listIn(holder, "sortedEvaluators").replaceAll(part -> metered((Evaluator) part));
        } else if (has(holder, "evaluators")) {
            listIn(holder, "evaluators").replaceAll(part -> metered((Evaluator) part));
        } else if (has(holder, "traversals")) {
            listIn(holder, "traversals").forEach(this::meterWithin);
        } else if (has(holder, "evaluator")) {
            ReflectionUtils.setField(
                    field(holder, "evaluator"), holder, metered((Evaluator) valueIn(holder, "evaluator")));
        }
    }

    /** jsoup's own regex match cannot be interrupted, so a bounded match on the same text runs first. */
    private Consumer<Element> costTestOf(Evaluator part) {
        if (!has(part, "pattern")) return element -> {};
        Pattern pattern = Pattern.compile(valueIn(part, "pattern").toString());
        if (part instanceof Evaluator.AttributeWithValueMatching) {
            String name = (String) valueIn(part, "key");
            return element -> {
                if (element.hasAttr(name)) Regexes.finds(pattern, element.attr(name));
            };
        }
        Function<Element, String> text = MATCHED_TEXTS.get(part.getClass());
        if (text != null) return element -> Regexes.finds(pattern, text.apply(element));
        nodePatterns.add(pattern);
        return element -> Regexes.finds(pattern, element.nodeValue());
    }

    /** A selector can reach the scope's siblings too. */
    private static void testCostOnNodes(Pattern pattern, Element scope) {
        Element parent = scope.parent();
        (parent == null ? scope : parent).nodeStream(LeafNode.class).forEach(node -> {
            Budget.check();
            Regexes.finds(pattern, node.nodeValue());
        });
    }

    private static boolean has(Object holder, String name) {
        return ReflectionUtils.findField(holder.getClass(), name) != null;
    }

    @SuppressWarnings("unchecked")
    private static List<Object> listIn(Object holder, String name) {
        return (List<Object>) valueIn(holder, name);
    }

    private static Object valueIn(Object holder, String name) {
        return requireNonNull(ReflectionUtils.getField(field(holder, name), holder));
    }

    private static Field field(Object holder, String name) {
        Field field = requireNonNull(ReflectionUtils.findField(holder.getClass(), name));
        ReflectionUtils.makeAccessible(field);
        return field;
    }

    private static final class Check extends Evaluator {
        private final Consumer<Element> costTest;

        Check(Consumer<Element> costTest) {
            this.costTest = costTest;
        }

        @Override
        public boolean matches(Element root, Element element) {
            Budget.check();
            costTest.accept(element);
            return false;
        }

        /** The cheapest of the alternatives is evaluated first. */
        @Override
        protected int cost() {
            return 0;
        }
    }
}
