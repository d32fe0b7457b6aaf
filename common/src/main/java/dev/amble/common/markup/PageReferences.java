package dev.amble.common.markup;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;

/** The addresses in a page's markup: the links that it has, and the assets that it needs in order to be shown. */
@Internal
public final class PageReferences {
    private static final Pattern ASSET_REL = Pattern.compile("(?i)stylesheet|icon|preload");
    /** An address may hold commas, but does not end in one (HTML, "parse a srcset attribute"). */
    private static final Pattern SRCSET_ENTRY = Pattern.compile("([^\\s,](?:\\S*[^\\s,])?)(\\s[^,]*+)?");

    private static final Pattern REFRESH = Pattern.compile("(?is)(.*?url\\s*=\\s*['\"]?)([^'\"]+)");

    private final UnaryOperator<String> links;
    private final UnaryOperator<String> assets;

    private PageReferences(UnaryOperator<String> links, UnaryOperator<String> assets) {
        this.links = links;
        this.assets = assets;
    }

    /** As they are written, in page order. */
    public static Set<String> assets(Element page) {
        Set<String> found = new LinkedHashSet<>();
        rewrite(page, link -> link, asset -> {
            found.add(asset);
            return asset;
        });
        return found;
    }

    public static void rewrite(Element page, UnaryOperator<String> links, UnaryOperator<String> assets) {
        var references = new PageReferences(links, assets);
        for (Element element : page) {
            if (element.nameIs("style")) {
                for (DataNode css : element.dataNodes()) {
                    css.setWholeData(CssReferences.rewrite(css.getWholeData(), assets));
                }
            }
            if (element.attributesSize() == 0) continue;
            for (Attribute attribute : element.attributes()) {
                String value = attribute.getValue();
                String changed = value.isBlank() ? value : references.changed(element, attribute.getKey(), value);
                if (!changed.equals(value)) attribute.setValue(changed);
            }
        }
    }

    private String changed(Element element, String attribute, String value) {
        return switch (attribute) {
            case "style" -> value.contains("(") ? CssReferences.rewrite(value, assets) : value;
            case "srcset", "data-srcset", "imagesrcset" ->
                SRCSET_ENTRY
                        .matcher(value)
                        .replaceAll(entry -> Matcher.quoteReplacement(
                                assets.apply(entry.group(1)) + requireNonNullElse(entry.group(2), "")));
            case "poster", "background" -> assets.apply(value);
            case "href", "xlink:href", "src", "data", "action" ->
                value.startsWith("#") ? value : changeOf(element).apply(value);
            case "data-src" -> element.nameIs("img") ? assets.apply(value) : value;
            case "content" -> element.attr("http-equiv").equalsIgnoreCase("refresh") ? refresh(value) : value;
            default -> value;
        };
    }

    /** Films, sound and embedded documents count as links, since they can be of any size. */
    private UnaryOperator<String> changeOf(Element element) {
        return switch (element.normalName()) {
            case "img", "script", "input", "track", "image", "use" -> assets;
            case "link" -> ASSET_REL.matcher(element.attr("rel")).find() ? assets : links;
            case "object" -> element.attr("type").startsWith("image/") ? assets : links;
            case "a", "area", "frame", "iframe", "form", "video", "audio", "source", "embed" -> links;
            default -> UnaryOperator.identity();
        };
    }

    private String refresh(String content) {
        Matcher parts = REFRESH.matcher(content);
        return parts.lookingAt()
                ? parts.group(1) + links.apply(parts.group(2)) + content.substring(parts.end())
                : content;
    }
}
