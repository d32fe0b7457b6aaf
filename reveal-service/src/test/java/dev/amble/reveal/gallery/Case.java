package dev.amble.reveal.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.message.Source;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/** A piece of markup and what must be read from it, from a YAML file beside the test. */
public record Case(Map<String, Object> keys) {
    private static final String SITE = "https://site.example";

    public static List<Case> in(Class<?> test, String file) throws IOException {
        try (InputStream yaml = test.getResourceAsStream(file)) {
            List<Map<String, Object>> cases = new Yaml().load(yaml);
            return cases.stream().map(Case::new).toList();
        }
    }

    public Html page() {
        return Html.parse(new Text(text("html"), UTF_8), url("url", "/album/"));
    }

    public WebUrl url(String key, String otherwise) {
        return WebUrl.of(SITE)
                .resolve((String) keys.getOrDefault(key, otherwise))
                .orElseThrow();
    }

    public String text(String key) {
        return String.valueOf(keys.getOrDefault(key, ""));
    }

    public List<String> lines(String key) {
        return text(key).lines().toList();
    }

    public static String brief(WebUrl url) {
        return url.toString().replace(SITE, "");
    }

    /** A guess is marked with a tilde. */
    public static String brief(Source source) {
        return (source.guessed() ? "~" : "") + brief(source.url());
    }

    @Override
    public String toString() {
        return text("name");
    }
}
