package dev.amble.reveal.paging;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Request;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Clicks;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.ScriptLinks;
import dev.amble.reveal.html.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the next page of a listing. */
@Internal
public final class NextPage {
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

    private static final Pattern SHORT_NUMBER = Pattern.compile("(?<!\\d)\\d{1,3}(?!\\d)");
    private static final Pattern ONE_STEP = Pattern.compile("[\\[(]?[>›→▶►❯⟩〉＞][])]?");
    private static final Pattern DOUBLE_STEP = Pattern.compile("[\\[(]?(»|>>|≫)[])]?");
    private static final Set<String> ELSEWHERE =
            Words.setOf("prev previous last end first month year week day post slide carousel 이전 마지막 맨끝 끝");
    private static final Set<String> NEXT_CLASS = Set.of("next", "nextpostslink", "nextpage");

    private static final int LONGEST_LABEL = 40;

    private NextPage() {}

    /** Numbers come before words, because on many boards "next" leaps to the next ten pages. */
    public static Optional<WebUrl> of(Html page) {
        return controls(page, links(page), page::target)
                .flatMap(link -> page.target(link).stream())
                .filter(url -> mayBeNext(url, page))
                .findFirst();
    }

    /** The same, also where the pager submits a form, or a "more" button holds the address. */
    public static Optional<Request> request(Html page) {
        return page.once(Request.class, NextPage::clicked);
    }

    private static Optional<Request> clicked(Html page) {
        List<Element> controls = page.document().stream()
                .filter(element -> element.nameIs("a")
                        || element.nameIs("button")
                        || element.hasAttr("onclick")
                        || (element.nameIs("input") && element.attr("type").equalsIgnoreCase("submit")))
                // Most links are titles and menu items, which cost much to test and never turn a page.
                .filter(control -> control.text().length() <= LONGEST_LABEL)
                .toList();
        return controls(
                        page,
                        controls,
                        link -> Clicks.request(page, link, Tier.CRAWL).map(Request::url))
                .flatMap(link -> Clicks.request(page, link, Tier.CRAWL).stream())
                .filter(request -> mayBeNext(request.url(), page))
                .findFirst();
    }

    private static boolean mayBeNext(WebUrl url, Html page) {
        return Links.sameSite(url, page.url()) && Extensions.mayBePage(url);
    }

    /** The likeliest first. */
    private static Stream<Element> controls(
            Html page, List<Element> links, Function<Element, Optional<WebUrl>> target) {
        Stream<Supplier<Stream<Element>>> ways = Stream.of(
                () -> page.document().select("link[rel~=(?i)\\bnext\\b]").stream(),
                () -> PageNumbers.linksToNext(page, target),
                () -> links.stream().filter(link -> says(link, OLDER)),
                () -> page.document().select("a[rel~=(?i)\\bnext\\b]").stream(),
                () -> links.stream()
                        .filter(link -> says(link, NEXT) && (page.target(link).isEmpty() || !isReadMore(link, page))),
                () -> links.stream().filter(link -> hasNextClass(link) && !leadsElsewhere(link)),
                () -> links.stream()
                        .filter(link -> ONE_STEP.matcher(link.text().strip()).matches() && !leadsElsewhere(link)),
                () -> links.stream()
                        .filter(link -> DOUBLE_STEP.matcher(link.text().strip()).matches() && !leadsElsewhere(link)),
                () -> nextInDropDown(page));
        return ways.flatMap(Supplier::get).filter(link -> !PageNumbers.inCalendar(link));
    }

    /** Reports a "next" control that runs a script whose target could not be read. */
    public static Optional<LeftOut> unreadable(Html page) {
        return links(page).stream()
                .filter(link -> ScriptLinks.runsScript(link) && says(link, NEXT) && !leadsElsewhere(link))
                .filter(link -> page.target(link).isEmpty() && ScriptLinks.callsWithNumber(link))
                .findFirst()
                .map(link -> LeftOut.by(
                        Rule.LINK_SCRIPT, page.url(), "its next page is opened by a script that could not be read"));
    }

    /** Whether a "next" or "more" control leads nowhere by itself, so that a script may listen to it. */
    public static boolean hasBareControl(Html page) {
        return page.document().stream()
                .filter(element -> element.nameIs("button")
                        ? element.closest("form") == null && !element.hasAttr("disabled")
                        : element.nameIs("a") && element.hasAttr("href"))
                .anyMatch(control -> leadsNowhere(control, page) && says(control, NEXT) && !leadsElsewhere(control));
    }

    private static boolean leadsNowhere(Element control, Html page) {
        String href = control.attr("href");
        return (href.length() <= 1 || href.startsWith("javascript:"))
                && page.target(control).isEmpty();
    }

    private static List<Element> links(Html page) {
        return page.anchors().stream()
                .filter(link -> link.nameIs("a") || link.nameIs("button"))
                .toList();
    }

    /** The entry after the selected one, in a list whose entries are numbered upwards. */
    private static Stream<Element> nextInDropDown(Html page) {
        return page.anchors().stream()
                .filter(option -> option.nameIs("option") && option.hasAttr("selected"))
                .flatMap(option -> Stream.ofNullable(option.nextElementSibling())
                        .filter(next -> numberIn(option) >= 0 && numberIn(next) == numberIn(option) + 1));
    }

    /** Negative where it has none, or a year. */
    private static int numberIn(Element option) {
        Matcher number = SHORT_NUMBER.matcher(option.text());
        return number.find() ? Integer.parseInt(number.group()) : -1;
    }

    private static boolean says(Element link, Pattern words) {
        return Stream.of(Words.label(link), Words.hint(link), link.attr("value").toLowerCase(Locale.ROOT))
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

    /** "Next page" may be followed by that page's title, which can hold any word. */
    private static boolean leadsElsewhere(Element link) {
        if (Words.label(link).startsWith("next page")) return false;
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
