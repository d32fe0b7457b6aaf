package dev.amble.reveal.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.Selector;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Trees;
import dev.amble.reveal.limit.Budget;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A body, parsed as whatever its selectors ask for: servers label JSON as HTML and HTML as text. */
final class Page implements Part {
    private static final Pattern BARE_ROWS = Pattern.compile("(?i)\\s*<(tr|tbody)[\\s>]");
    private static final Pattern XML = Pattern.compile("(?is)\\s*<\\?xml(?!.{0,2000}<html)");

    private final Text text;
    private final WebUrl url;
    private @Nullable Html html;
    private @Nullable Part markup;
    private @Nullable Part data;

    Page(Text text, WebUrl url) {
        this.text = text;
        this.url = url;
    }

    WebUrl url() {
        return url;
    }

    Charset charset() {
        return html == null ? UTF_8 : text.charset();
    }

    Optional<WebUrl> resolve(String link) {
        if (link.startsWith("#")) return Optional.empty();
        return html == null ? url.resolve(link).map(Budget::hold) : html.resolve(link);
    }

    boolean scripted() {
        return html != null && html.scripted();
    }

    @Override
    public List<Part> select(Selector selector) {
        return (selector.isJsonPath() ? data() : markup()).select(selector);
    }

    @Override
    public String text() {
        return text.content();
    }

    private Part data() {
        if (data == null) data = Data.parse(text.content());
        return data;
    }

    private Part markup() {
        if (markup == null) markup = new Markup(root());
        return markup;
    }

    private Element root() {
        String content = text.content();
        if (XML.matcher(content).lookingAt()) return Trees.xml(content);
        // A "more" endpoint answers with rows alone, whose tags an HTML parser drops outside a table.
        boolean rows = BARE_ROWS.matcher(content).lookingAt();
        html = Html.parse(rows ? new Text("<table>" + content, text.charset()) : text, url);
        return html.document();
    }
}
