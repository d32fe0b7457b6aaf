package dev.amble.reveal.html;

import dev.amble.common.Internal;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.limit.Budget;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A parsed HTML page that can resolve its links. */
public final class Html {
    private static final int LONGEST_TITLE = 300;

    private final Map<String, Optional<WebUrl>> resolved = new HashMap<>();
    private final Map<Class<?>, Optional<?>> derived = new HashMap<>();
    private final List<Element> metas = new ArrayList<>();
    private final List<Element> scripts = new ArrayList<>();
    private final List<Element> forms = new ArrayList<>();
    private final List<Element> anchors = new ArrayList<>();
    private final ScriptLinks scriptLinks = new ScriptLinks(this);
    private final Document document;
    private final WebUrl url;
    private final WebUrl base;
    private final Charset charset;

    private Html(Document document, WebUrl url, Charset charset) {
        this.document = document;
        this.url = url;
        this.charset = charset;
        // Every reader needs these elements, so one traversal collects them all.
        Element declared = null;
        for (Element element : document) {
            switch (element.normalName()) {
                case "meta" -> metas.add(element);
                case "form" -> forms.add(element);
                case "script" -> scripts.add(element);
                case "base" -> declared = declared == null && element.hasAttr("href") ? element : declared;
                default -> {}
            }
            if (element.nameIs("a") || element.nameIs("area") || ScriptLinks.mayLead(element)) anchors.add(element);
        }
        base = declared == null ? url : url.resolve(declared.attr("href")).orElse(url);
    }

    public static Html parse(Text text, WebUrl url) {
        return new Html(MarkupParser.html(text.content(), url.toString()), url, text.charset());
    }

    /** Saves making a string of the text, which must have fewer characters than a page may have tags. */
    @Internal
    public static Html parseShort(Text.Streamed text, WebUrl url) {
        return new Html(MarkupParser.shortHtml(text.content(), url.toString()), url, text.charset());
    }

    /** Returns text/html with the declared charset. Charset detection skips tags only for that type. */
    public static String asPageType(@Nullable String declared) {
        int parameters = declared == null ? -1 : declared.indexOf(';');
        return declared == null || parameters < 0 ? "text/html" : "text/html" + declared.substring(parameters);
    }

    /** Adds the page's Referrer-Policy header, as a tag that the page's own tags override. Of a list, the last counts. */
    @Internal
    public Html sentWith(@Nullable String referrerPolicy) {
        if (referrerPolicy != null) {
            String last = referrerPolicy.substring(referrerPolicy.lastIndexOf(',') + 1);
            metas.add(0, new Element("meta").attr("name", "referrer").attr("content", last));
        }
        return this;
    }

    public Document document() {
        return document;
    }

    public WebUrl url() {
        return url;
    }

    public Stream<Element> metas() {
        return metas.stream();
    }

    public List<Element> scripts() {
        return Collections.unmodifiableList(scripts);
    }

    @Internal
    public List<Element> forms() {
        return Collections.unmodifiableList(forms);
    }

    /** Its {@code a} and {@code area} elements, and those that a script may make links of. */
    @Internal
    public List<Element> anchors() {
        return Collections.unmodifiableList(anchors);
    }

    /** Where a browser would go. Nothing for another scheme, such as {@code mailto:} or {@code data:}. */
    public Optional<WebUrl> resolve(String link) {
        if (link.length() > WebUrl.LONGEST) return Optional.empty();
        Optional<WebUrl> known = resolved.get(link);
        if (known != null) return known;
        Optional<WebUrl> found =
                base.resolve(link, charset).filter(WebUrl::fits).map(Budget::hold);
        resolved.put(link, found);
        return found;
    }

    /** Where a link leads, also by a simple script, unless that is a place on this page. */
    public Optional<WebUrl> target(Element link) {
        return target(link, Extensions::mayBePage);
    }

    /** The same, but a script may also lead to a file. */
    @Internal
    public Optional<WebUrl> pageOrFile(Element link) {
        return target(link, any -> true);
    }

    private Optional<WebUrl> target(Element link, Predicate<WebUrl> ofScripts) {
        Budget.check();
        String href = link.attr("href").strip();
        boolean byScript = href.isEmpty() || href.startsWith("#") || href.regionMatches(true, 0, "javascript:", 0, 11);
        Optional<WebUrl> target = byScript
                ? scriptLinks
                        .target(link)
                        .filter(written -> !written.isBlank())
                        .flatMap(this::resolve)
                        .filter(ofScripts)
                : resolve(href);
        return url.equals(target.orElse(null)) ? Optional.empty() : target;
    }

    /** What {@code reader} finds in the page, computed once however many ask. */
    @Internal
    public <T> Optional<T> once(Class<T> type, Function<Html, Optional<T>> reader) {
        // Not computeIfAbsent, since one reader may use another.
        Optional<?> known = derived.get(type);
        if (known != null) return known.map(type::cast);
        Optional<T> found = reader.apply(this);
        derived.put(type, found);
        return found;
    }

    String formEncoded(String text) {
        return URLEncoder.encode(text, charset);
    }

    /** The title, else the first heading, else nothing. */
    public String title() {
        String title = document.title();
        Element heading = title.isBlank() ? document.selectFirst("title:not(svg title), h1, h2") : null;
        return caption(heading == null ? title : heading.text());
    }

    /** Whether the page runs scripts that could add to it. */
    public boolean scripted() {
        return scripts.stream().anyMatch(Scripts::mayBuild);
    }

    /** A site's text as one short line. */
    public static String caption(String text) {
        var line = new StringBuilder();
        text.codePoints().limit(LONGEST_TITLE).forEach(c -> line.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return line.toString().strip();
    }
}
