package dev.amble.reveal.signal;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** The pictures that a page's scripts, JSON-LD and JSON attributes describe. */
public final class EmbeddedData {
    /**
     * The versions of one picture.
     *
     * @param list equal for the pictures of one array, and 0 outside any
     * @param holder the element whose data it is
     */
    public record Picture(List<Version> versions, String title, int list, Element holder) {}

    /** A file that is named by more pictures than this is a placeholder. */
    private static final int MOST_NAMING_ONE_FILE = 16;

    private final List<Picture> pictures = new ArrayList<>();
    private final Map<String, List<Picture>> byFile = new HashMap<>();

    public EmbeddedData(Html page) {
        var scanner = new EmbeddedDataScanner(page, this::add);
        for (Element element : page.document().getAllElements()) {
            if (element.nameIs("script")) scanner.scan(element.data(), element);
            for (Attribute attribute : element.attributes()) {
                String value = attribute.getValue();
                if (value.startsWith("{") || value.startsWith("[")) scanner.scan(value, element);
            }
        }
    }

    public List<Picture> pictures() {
        return Collections.unmodifiableList(pictures);
    }

    public List<Picture> naming(WebUrl url) {
        return byFile.getOrDefault(file(url), List.of());
    }

    private void add(Picture picture) {
        pictures.add(picture);
        picture.versions().stream()
                .map(version -> file(version.url()))
                .distinct()
                .map(file -> byFile.computeIfAbsent(file, unused -> new ArrayList<>()))
                .filter(naming -> naming.size() < MOST_NAMING_ONE_FILE)
                .forEach(naming -> naming.add(picture));
    }

    /** A script often adds a size to the query of an address from its data. */
    private static String file(WebUrl url) {
        return Extensions.picture(url) ? url.host() + url.path() : url.toString();
    }
}
