package dev.amble.reveal.records;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Selector;
import dev.amble.reveal.html.Css;
import dev.amble.reveal.limit.Budget;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** An element of a page. */
record ElementPart(Element element) implements DocumentPart {
    @Override
    public List<DocumentPart> select(Selector selector) {
        if (selector.isJsonPath()) {
            return Budget.within(() -> JsonPart.parse(text()).select(selector));
        }
        List<Element> found = selector.css().isEmpty() ? List.of(element) : Css.select(element, selector.css());
        return selector.attribute()
                .map(name -> found.stream()
                        .filter(each -> each.hasAttr(name))
                        .<DocumentPart>map(each -> new JsonPart(each.attr(name))))
                .orElseGet(() -> found.stream().map(ElementPart::new))
                .toList();
    }

    @Override
    public String text() {
        return switch (element.normalName()) {
            case "script" -> element.data();
            case "meta" -> element.attr("content");
            case "input" -> element.val();
            default -> element.text();
        };
    }

    @Override
    public String text(FieldSpec.Type type) {
        return switch (type) {
            case HTML -> html();
            case URL -> attribute("href").or(() -> attribute("src")).orElseGet(this::text);
            case DATE, DATETIME -> attribute("datetime").orElseGet(this::text);
            default -> text();
        };
    }

    private Optional<String> attribute(String name) {
        return Optional.of(element.attr(name)).filter(value -> !value.isBlank());
    }

    private String html() {
        requireNonNull(element.ownerDocument()).outputSettings().prettyPrint(false);
        return element.html();
    }
}
