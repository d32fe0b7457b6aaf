package dev.amble.reveal.action;

import dev.amble.common.action.LinkMarkup;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Collects a link's labels, names and method. It runs for every link, so it visits only a few nodes, once each. */
final class MarkupReader {
    private static final int MOST_NODES = 12;
    private static final int LONGEST_ATTRIBUTE = 1000;
    private static final Pattern CALL = Pattern.compile("(?<!\\w)(\\w++)\\s*+\\(");
    private static final Pattern METHOD = Pattern.compile("(?:data-)?(?:[a-z]+-)?method");
    private static final Pattern METHOD_IN_NAME = Pattern.compile("(?:data-)?hx-(post|put|patch|delete)");
    private static final Pattern CONFIRMS = Pattern.compile("(?:[a-z]+[-:]){1,2}confirm(?:ation|-message|-text)?");
    private static final Pattern CHANGING = Pattern.compile("(?i)post|put|patch|delete");

    private final List<String> labels = new ArrayList<>(2);
    private final List<String> names = new ArrayList<>(0);
    private String text = "";
    private @Nullable String method;
    private boolean confirms;
    private int nodes;

    private MarkupReader() {}

    static LinkMarkup read(Element link) {
        var reader = new MarkupReader();
        reader.readElement(link);
        if (!reader.text.isBlank()) reader.labels.add(reader.text.strip());
        return new LinkMarkup(reader.labels, reader.names, reader.method, reader.confirms);
    }

    private void readElement(Element element) {
        if (element.attributesSize() > (element.hasAttr("href") ? 1 : 0)) {
            for (Attribute attribute : element.attributes()) readAttribute(attribute.getKey(), attribute.getValue());
        }
        for (Node child = element.firstChild(); child != null && nodes++ < MOST_NODES; child = child.nextSibling()) {
            // Manuals put command names in <code>; they are not the link's label.
            if (child instanceof Element inner && !inner.nameIs("code")) readElement(inner);
            if (child instanceof TextNode words) {
                text = text.isEmpty()
                        ? words.getWholeText()
                        : text.strip() + " " + words.getWholeText().strip();
            }
        }
    }

    private void readAttribute(String name, String value) {
        if (value.length() > LONGEST_ATTRIBUTE) return;
        switch (name) {
            case "href" -> {}
            case "title", "aria-label", "alt", "value", "data-tooltip", "data-original-title" -> labels.add(value);
            case "class", "id", "data-action" -> names.add(value);
            case "onclick", "onmousedown" -> readHandler(value);
            default -> readConvention(name, value);
        }
    }

    private void readHandler(String script) {
        CALL.matcher(script).results().map(call -> call.group(1)).forEach(function -> {
            names.add(function);
            confirms |= function.toLowerCase(Locale.ROOT).contains("confirm");
        });
    }

    /** The attributes of Rails, Turbo, htmx, Unpoly, Yii and their like. */
    private void readConvention(String name, String value) {
        if (name.contains("confirm")) {
            confirms |= CONFIRMS.matcher(name).matches() && !value.equals("false");
        } else if (name.endsWith("method")) {
            if (METHOD.matcher(name).matches() && CHANGING.matcher(value).matches()) sentAs(value);
        } else if (name.contains("hx-")) {
            Matcher htmx = METHOD_IN_NAME.matcher(name);
            if (htmx.matches()) sentAs(htmx.group(1));
        }
    }

    private void sentAs(String verb) {
        method = verb.toUpperCase(Locale.ROOT);
    }
}
