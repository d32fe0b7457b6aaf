package dev.amble.frontier.web.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.amble.common.Internal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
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
                .body(fill(PageLinks.request(), name, model));
    }

    /** The page for an error. It may be made before the request has reached a controller. */
    public String problem(HttpServletRequest request, HttpStatus status, String detail) {
        String title = status.getReasonPhrase();
        String content = fill(request, "problem", new Problem(title, detail, status == HttpStatus.FORBIDDEN));
        return fill(request, "frame", new Frame(title, tabs(null), content));
    }

    /** A template within the frame that all signed-in pages share. */
    ResponseEntity<String> page(
            ResponseEntity.BodyBuilder answer, NavTab tab, String title, String name, Object model) {
        return bare(answer, "frame", new Frame(title, tabs(tab), fill(PageLinks.request(), name, model)));
    }

    /** The page that a tab leads to. */
    ResponseEntity<String> page(NavTab tab, Object model) {
        return page(ResponseEntity.ok(), tab, tab.title, tab.name().toLowerCase(Locale.ROOT), model);
    }

    private static List<NavLink> tabs(@Nullable NavTab current) {
        return Stream.of(NavTab.values())
                .map(each -> new NavLink(each.title, each.path, each == current))
                .toList();
    }

    private String fill(HttpServletRequest request, String name, Object model) {
        Map<String, Object> everywhere = Map.of(
                "root", PageLinks.root(request),
                "asMessage", filter(Prose::message),
                "asAddress", filter(Prose::address));
        var page = new StringWriter();
        compiled.computeIfAbsent(name, PageTemplates::compile).execute(model, everywhere, page);
        return page.toString();
    }

    private static Mustache.Lambda filter(UnaryOperator<String> ofHtml) {
        return (fragment, out) -> out.write(ofHtml.apply(fragment.execute()));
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

    private record Problem(String title, String detail, boolean signIn) {}

    private record Frame(String title, List<NavLink> tabs, String content) {}
}
