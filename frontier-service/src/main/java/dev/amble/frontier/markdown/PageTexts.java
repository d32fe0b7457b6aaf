package dev.amble.frontier.markdown;

import dev.amble.common.Internal;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.renderer.markdown.MarkdownRenderer;
import org.jsoup.nodes.Document;

/** Gives the main text of pages as Markdown. It is first shown some pages of each site, to learn what they repeat. */
@Internal
public final class PageTexts {
    private static final MarkdownRenderer RENDERER = MarkdownRenderer.builder()
            .extensions(List.of(TablesExtension.create()))
            .build();

    /** The pages of the other sites are judged each by itself. */
    private static final int MOST_SITES = 50;

    private final Map<Host, SiteTemplate> templates = new HashMap<>();

    /** Whether {@link #learn} would use a page at this address. */
    public boolean wants(WebUrl url) {
        SiteTemplate template = templates.get(url.host());
        return template == null ? templates.size() < MOST_SITES : template.wantsMore();
    }

    public void learn(WebUrl url, Document page) {
        templates.computeIfAbsent(url.host(), host -> new SiteTemplate()).add(page.body());
    }

    /** Changes {@code page}. {@code addresses} gives what to write for an address in it, or nothing to leave it out. */
    public String markdown(WebUrl url, Document page, UnaryOperator<String> addresses) {
        var main = MainContent.of(page, templates.getOrDefault(url.host(), new SiteTemplate()));
        return RENDERER.render(new MarkdownTree(addresses).blocks(main, new org.commonmark.node.Document()));
    }
}
