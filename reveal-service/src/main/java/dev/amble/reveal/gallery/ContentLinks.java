package dev.amble.reveal.gallery;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.message.Finding;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.survey.Selection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The albums, posts or chapters that a page lists, without its navigation. */
@Internal
public final class ContentLinks {
    private static final Pattern SERVICE_REL =
            Pattern.compile("(?i)\\b(tag|author|prev|previous|next|home|up|license|sponsored)\\b");
    private static final Pattern SERVICE_LABEL = Pattern.compile(
            "\\W*(log ?(in|out)|sign ?(in|up|out)|register|home|parent directory|back"
                    + "|(next|prev|previous|first|last)( page)?|(older|newer)( \\w+)?|로그인|로그아웃|회원가입|글쓰기|목록|이전|다음|처음|맨끝)\\W*");

    /** Another order, page or language of the same list. */
    private static final Pattern VIEW_PARAMETER = Pattern.compile(
            "(?i)C|O|sort\\w*|order\\w*|dir|sst|sod|sop|sfl|stx|page|paged|pg|offset|start|lang|locale|view");

    private static final Pattern PAGE_NUMBER = Pattern.compile(".*/page/\\d+/?");
    private static final Set<String> CLOUDS = Words.setOf("tags tagcloud cloud calendar");
    private static final Set<String> GALLERY_WORDS =
            Words.setOf("gallery galleries photos albums portfolio pictures galerie fotos 갤러리 사진 앨범 사진첩");

    private static final int LINKS_OF_A_LIST = 3;

    private ContentLinks() {}

    /** In page order. If the page lists nothing, falls back to menu entries such as "Gallery". */
    public static List<WebUrl> of(Html page, Selection selection, Margins margins) {
        List<Element> links = page.anchors().stream()
                .filter(link -> !link.nameIs("option"))
                .filter(selection::holds)
                .toList();
        List<WebUrl> listed = targets(
                page, links.stream().filter(link -> !selection.whole() || !(margins.hold(link) || inCloud(link))));
        if (listed.size() >= LINKS_OF_A_LIST) return listed;
        // A manual's first page may have its chapters only in a menu.
        Stream<WebUrl> chapters = targets(page, links.stream()).stream().filter(url -> isAbove(page.url(), url));
        List<WebUrl> found = Stream.concat(listed.stream(), page.url().path().equals("/") ? Stream.empty() : chapters)
                .distinct()
                .toList();
        return found.isEmpty()
                ? targets(page, links.stream().filter(link -> Words.anyIn(link.text(), GALLERY_WORDS)))
                : found;
    }

    private static List<WebUrl> targets(Html page, Stream<Element> links) {
        return links.filter(link -> !SERVICE_REL.matcher(link.attr("rel")).find()
                        && !SERVICE_LABEL.matcher(Words.label(link)).matches())
                .flatMap(link -> page.target(link).stream())
                .distinct()
                .filter(url -> Links.sameSite(url, page.url()) && Extensions.mayBePage(url))
                .filter(url -> !Links.isFrontPage(url) && !Links.isAd(url) && !Links.isService(url))
                .filter(url -> !isAbove(url, page.url()) && !isViewOf(url, page.url()))
                .limit(Finding.MOST_LINKS + 1)
                .toList();
    }

    private static boolean inCloud(Element link) {
        return link.parents().stream()
                .limit(3)
                .filter(up -> !up.nameIs("body"))
                .flatMap(Words::namesOf)
                .anyMatch(name -> Words.anyIn(name, CLOUDS));
    }

    private static boolean isAbove(WebUrl url, WebUrl page) {
        String folder = url.path().replaceFirst("/index\\.\\w+$", "/");
        return url.host().equals(page.host())
                && url.http().querySize() == 0
                && folder.endsWith("/")
                && page.path().startsWith(folder);
    }

    private static boolean isViewOf(WebUrl url, WebUrl page) {
        return PAGE_NUMBER.matcher(url.path()).matches()
                || (url.path().equals(page.path()) && contentParameters(url).equals(contentParameters(page)));
    }

    /**
     * The query parameters that select content, not its order or paging. A value that is a word, as in page=post,
     * counts.
     */
    private static Set<String> contentParameters(WebUrl url) {
        return Stream.of(requireNonNullElse(url.http().encodedQuery(), "").split("[&;]"))
                .filter(parameter -> !parameter.isEmpty())
                .filter(parameter ->
                        !VIEW_PARAMETER.matcher(parameter.split("=", 2)[0]).matches()
                                || parameter.matches("(page|view|dir|c)=(?!asc|desc)\\D.*"))
                .collect(Collectors.toSet());
    }
}
