package dev.amble.frontier.web.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.amble.common.Internal;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/** Fills the Mustache templates under {@code dashboard/}, which escape every value. Each is compiled at its first use. */
@Component
@Internal
public final class PageTemplates {
    private final Map<String, Template> compiled = new ConcurrentHashMap<>();

    /** A template that is a whole document. */
    public ResponseEntity<String> bare(ResponseEntity.BodyBuilder answer, String name, Object model) {
        return answer.contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .cacheControl(CacheControl.noStore())
                .body(fill(name, model));
    }

    /** A template within the frame that all signed-in pages share. */
    ResponseEntity<String> page(
            ResponseEntity.BodyBuilder answer, NavTab tab, String title, String name, Object model) {
        List<NavLink> tabs = Stream.of(NavTab.values())
                .map(each -> new NavLink(each.title, each.path, each == tab))
                .toList();
        return bare(answer, "frame", new Frame(title, tabs, fill(name, model)));
    }

    /** The page that a tab leads to. */
    ResponseEntity<String> page(NavTab tab, Object model) {
        return page(ResponseEntity.ok(), tab, tab.title, tab.name().toLowerCase(Locale.ROOT), model);
    }

    private String fill(String name, Object model) {
        return compiled.computeIfAbsent(name, PageTemplates::compile).execute(model);
    }

    private static Template compile(String name) {
        return Mustache.compiler()
                .nullValue("")
                .emptyStringIsFalse(true)
                .zeroIsFalse(true)
                .withFormatter(NumberFormats::of)
                .withLoader(PageTemplates::source)
                .compile(source(name));
    }

    private static Reader source(String name) {
        try {
            return new InputStreamReader(new ClassPathResource("dashboard/" + name + ".html").getInputStream(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Frame(String title, List<NavLink> tabs, String content) {}
}
