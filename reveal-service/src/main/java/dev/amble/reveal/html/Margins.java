package dev.amble.reveal.html;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Recognises the boilerplate around a page's content: header, footer, menus, sidebars, ads and related items. */
public final class Margins {
    private static final Set<String> ROLES = Words.setOf("banner contentinfo navigation complementary search menubar");
    private static final Set<String> PARTS = Words.setOf("""
            header footer masthead colophon topbar nav navbar navigation docnav navheader navfooter menu menubar gnb lnb snb
            sidebar sidenav aside breadcrumb breadcrumbs pagination pager paging tagcloud blogroll navbox catlinks
            ad ads adsbygoogle advert advertisement adsense sponsor sponsors social share sharing sharedaddy cookie""");
    private static final Set<String> SUGGESTIONS =
            Words.setOf("related relatedposts similar recommended recommendations upsells");
    private static final Set<String> PLACES = Words.setOf("""
            site page main global top bottom left right side primary secondary mobile desktop sub wrap wrapper container
            area inner outer bar box block section list links icons buttons widget widgets slot unit banner js jp mw""");
    private static final Set<String> THINGS =
            Words.setOf("posts post products photos images pictures items articles works");
    private static final Set<String> SUGGESTION_PLACES =
            Stream.concat(PLACES.stream(), THINGS.stream()).collect(Collectors.toSet());
    private static final Set<String> CONTENT = Words.setOf("article main section figure li a");

    /** A part with this many pictures, and nearly all that the page has, is its content whatever it is called. */
    private static final int GALLERY = 8;

    private final Map<Element, Boolean> known = new HashMap<>();
    private final Html page;
    private int pictures = -1;

    public Margins(Html page) {
        this.page = page;
    }

    public boolean hold(Element element) {
        Element parent = element.parent();
        if (parent == null || element.nameIs("body")) return false;
        Boolean held = known.get(element);
        if (held == null) {
            held = hold(parent) || (isMargin(element) && !holdsContent(element));
            known.put(element, held);
        }
        return held;
    }

    private static boolean isMargin(Element element) {
        boolean byTag = switch (element.normalName()) {
            case "nav" -> true;
            case "aside" -> element.closest("article") == null;
            case "header", "footer" -> element.parents().stream().noneMatch(up -> CONTENT.contains(up.normalName()));
            default -> false;
        };
        return byTag
                || ROLES.contains(element.attr("role"))
                || Words.namesOf(element).anyMatch(Margins::namesMargin);
    }

    /** True for "site-header"; false for "entry-header", "slider-nav" and "has-sidebar". */
    private static boolean namesMargin(String name) {
        return Words.saysOnly(name, PARTS, PLACES) || Words.saysOnly(name, SUGGESTIONS, SUGGESTION_PLACES);
    }

    /** A whole layout may be named after its sidebar, and an unclosed tag may enclose the rest of the page. */
    private boolean holdsContent(Element part) {
        int held = 0;
        for (Element inside : part) {
            if (isMain(inside)) return true;
            if (inside.nameIs("img")) held++;
        }
        return (held >= GALLERY && held * 5 >= pictures() * 4) || isTableOfContents(part);
    }

    private static boolean isTableOfContents(Element part) {
        return part.hasClass("toc")
                || part.hasClass("toctree-wrapper")
                || part.id().equals("toc")
                || part.attr("role").strip().equalsIgnoreCase("doc-toc");
    }

    private static boolean isMain(Element element) {
        return element.nameIs("main")
                || element.attr("role").strip().equalsIgnoreCase("main")
                || element.id().equals("content")
                || element.hasClass("entry-content")
                || (element.nameIs("h1") && element.closest("article") != null);
    }

    private int pictures() {
        if (pictures < 0) pictures = page.document().getElementsByTag("img").size();
        return pictures;
    }
}
