package dev.amble.reveal.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.Selector;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.MarkupParser;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.paging.NextPage;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A whole body, parsed as JSON or markup according to the selector, because servers often mislabel both. */
final class WholeDocument implements DocumentPart {
    private static final Pattern BARE_ROWS = Pattern.compile("(?i)\\s*<(tr|tbody)[\\s>]");
    private static final Pattern XML = Pattern.compile("(?is)\\s*<\\?xml(?!.{0,2000}<html)");

    private static final Selector NEXT_OF_FEED = new Selector("feed > [rel=next], channel > [rel=next]@href");

    private final Text text;
    private final WebUrl url;
    private final @Nullable WebUrl nextInHeader;
    private @Nullable Html html;
    private @Nullable DocumentPart markup;
    private @Nullable DocumentPart data;

    WholeDocument(Text text, WebUrl url, @Nullable WebUrl nextInHeader) {
        this.nextInHeader = nextInHeader;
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

    /** The page, once a selector has read it as HTML. */
    Optional<Html> html() {
        return Optional.ofNullable(html);
    }

    /** The next page by the Link header, else by the page's pager or the feed's link. */
    Optional<Request> nextPage() {
        Optional<WebUrl> linked = Optional.ofNullable(nextInHeader);
        if (linked.isEmpty() && html != null) return NextPage.request(html);
        return linked.or(() -> markup == null
                        ? Optional.empty()
                        : markup.select(NEXT_OF_FEED).stream().findFirst().flatMap(href -> resolve(href.text())))
                .map(next -> Request.of(next, "GET", null, url, Tier.CRAWL));
    }

    boolean scripted() {
        return html != null && html.scripted();
    }

    @Override
    public List<DocumentPart> select(Selector selector) {
        return (selector.isJsonPath() ? data() : markup()).select(selector);
    }

    @Override
    public String text() {
        return text.content();
    }

    private DocumentPart data() {
        if (data == null) data = JsonPart.parse(text.content());
        return data;
    }

    private DocumentPart markup() {
        if (markup == null) markup = new ElementPart(root());
        return markup;
    }

    private Element root() {
        String content = text.content();
        if (XML.matcher(content).lookingAt()) return MarkupParser.xml(content);
        // A "more" endpoint answers with rows alone, whose tags an HTML parser drops outside a table.
        boolean rows = BARE_ROWS.matcher(content).lookingAt();
        html = Html.parse(rows ? new Text("<table>" + content, text.charset()) : text, url);
        return html.document();
    }
}
