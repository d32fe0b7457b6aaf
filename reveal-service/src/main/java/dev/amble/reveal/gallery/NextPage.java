package dev.amble.reveal.gallery;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the next page of a listing. */
final class NextPage {
    private static final Pattern ORNAMENT = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** A blog's "older" is its next page, though themes give that link the class and the arrow of "previous". */
    private static final Pattern OLDER = Pattern.compile(
            "older( (posts|entries|photos|articles))?|ältere (beiträge|posts)|articles plus anciens|entradas (más )?antiguas|이전 게시물");

    private static final Pattern NEXT =
            Pattern.compile("(go to )?(the )?next( (page|photos|images|results|posts|\\d+))?"
                    + "|(load|show) more( (photos|images|posts|results))?|more (photos|images|posts)"
                    + "|다음( ?페이지)?(로)?|더 ?보기|次(へ|のページ|ページ)?へ?|下一?[页頁]|weiter|vorwärts|nächste( seite)?|(page )?suivante?"
                    + "|(página )?siguiente|próxim[ao]( página)?|seguinte|(pagina )?successiv[ao]|avanti|volgende( pagina)?|nästa|neste|næste"
                    + "|następna( strona)?|další|sonraki|далее|дальше|впер[её]д|следующая( страница)?");

    private static final Pattern ONE_STEP = Pattern.compile("[\\[(]?[>›→▶►❯⟩〉＞][])]?");
    private static final Pattern DOUBLE_STEP = Pattern.compile("[\\[(]?(»|>>|≫)[])]?");
    private static final Set<String> ELSEWHERE =
            Words.setOf("prev previous last end first month year week day post slide carousel 이전 마지막 맨끝 끝");
    private static final Set<String> NEXT_CLASS = Set.of("next", "nextpostslink", "nextpage");

    private NextPage() {}

    /** Numbers come before words, because on many boards "next" leaps to the next ten pages. */
    static Optional<WebUrl> of(Html page) {
        List<Element> links = page.document().getElementsByTag("a").stream()
                .filter(link -> link.hasAttr("href"))
                .toList();
        Stream<Supplier<Stream<Element>>> ways = Stream.of(
                () -> page.document().select("link[rel~=(?i)\\bnext\\b]").stream(),
                () -> PageNumbers.linksToNext(page),
                () -> links.stream().filter(link -> says(link, OLDER)),
                () -> page.document().select("a[rel~=(?i)\\bnext\\b]").stream(),
                () -> links.stream().filter(link -> says(link, NEXT) && !isReadMore(link, page)),
                () -> links.stream().filter(link -> hasNextClass(link) && !leadsElsewhere(link)),
                () -> links.stream()
                        .filter(link -> ONE_STEP.matcher(link.text().strip()).matches() && !leadsElsewhere(link)),
                () -> links.stream()
                        .filter(link -> DOUBLE_STEP.matcher(link.text().strip()).matches() && !leadsElsewhere(link)));
        return ways.flatMap(Supplier::get)
                .filter(link -> !PageNumbers.inCalendar(link))
                .flatMap(link -> page.target(link).stream())
                .filter(url -> Links.sameSite(url, page.url()) && Extensions.mayBePage(url))
                .findFirst();
    }

    private static boolean says(Element link, Pattern words) {
        return Stream.of(Words.label(link), Words.hint(link))
                .anyMatch(label -> words.matcher(
                                ORNAMENT.matcher(label).replaceAll(" ").strip())
                        .matches());
    }

    /** "More" also appears under teasers and widgets. A real next page has the same path, or "page" in it. */
    private static boolean isReadMore(Element link, Html page) {
        String label = Words.label(link);
        return (label.contains("more") || label.contains("보기"))
                && page.target(link)
                        .filter(url -> url.path().equals(page.url().path())
                                || url.path().contains("page"))
                        .isEmpty();
    }

    private static boolean hasNextClass(Element link) {
        return names(link).anyMatch(name -> Words.anyIn(name, NEXT_CLASS));
    }

    private static boolean leadsElsewhere(Element link) {
        return Stream.concat(names(link), Stream.of(link.attr("rel"), Words.label(link), Words.hint(link)))
                .anyMatch(name -> Words.anyIn(name, ELSEWHERE) || name.contains("다음글"));
    }

    /** The link's own names, and those of a parent that holds nothing else. */
    private static Stream<String> names(Element link) {
        Element parent = link.parent();
        return Stream.concat(
                Words.namesOf(link),
                parent != null && parent.childrenSize() == 1 ? Words.namesOf(parent) : Stream.empty());
    }
}
