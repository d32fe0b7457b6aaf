package dev.amble.reveal.records;

import dev.amble.common.Internal;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Selector;
import dev.amble.reveal.html.Css;
import dev.amble.reveal.limit.Budget;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** An element of a page. */
@Internal
public record ElementPart(Element element) implements DocumentPart {
    @Override
    public List<DocumentPart> select(Selector selector) {
        List<Selector> steps = selector.steps();
        if (steps.size() > 1) {
            return select(steps.get(0)).stream()
                    .flatMap(holder -> JsonPart.within(holder.text()).stream())
                    .flatMap(data -> data.select(steps.get(1)).stream())
                    .toList();
        }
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
            case MULTILINE -> holdsPlainValue() ? Paragraphs.of(plainValue()) : Paragraphs.of(element);
            case URL -> attribute("href").or(() -> attribute("src")).orElseGet(this::text);
            case FILE -> linkedFile();
            case IMAGE -> shownPicture();
            case DATE, DATETIME -> attribute("datetime").orElseGet(this::text);
            default -> text();
        };
    }

    private String linkedFile() {
        Element link = element.selectFirst("[href], [src], object[data]");
        return link == null ? "" : link.attr(link.hasAttr("href") ? "href" : link.hasAttr("src") ? "src" : "data");
    }

    /** The element's own picture or its first, by the address that loads lazily if it has one. */
    private String shownPicture() {
        Element image = element.selectFirst("img");
        if (image == null) return element.nameIs("meta") ? text() : linkedFile();
        return Stream.of("data-src", "data-lazy-src", "data-original", "src")
                .map(image::attr)
                .filter(address -> !address.isBlank())
                .findFirst()
                .orElse("");
    }

    private Optional<String> attribute(String name) {
        return Optional.of(element.attr(name)).filter(value -> !value.isBlank());
    }

    /** An element of a feed holds text or escaped HTML. */
    private boolean holdsPlainValue() {
        boolean xml = !element.tag().namespace().equals(Parser.NamespaceHtml);
        return (xml && element.childrenSize() == 0) || element.is("script, meta, input, textarea");
    }

    private String plainValue() {
        return element.is("script, meta, input") ? text() : element.wholeText();
    }

    private String html() {
        var document = element.ownerDocument();
        if (document != null) document.outputSettings().prettyPrint(false);
        return element.html();
    }
}
