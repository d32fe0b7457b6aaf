package dev.amble.reveal.paging;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;
import org.jspecify.annotations.Nullable;

/** Reads a row of page numbers: the next page is the link whose number follows the current one's. */
@Internal
public final class PageNumbers {
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,5}");
    private static final Set<String> FOR_SCREEN_READERS = Words.setOf("page current seite 페이지 현재 열린");
    private static final Set<String> CURRENT = Words.setOf("current active selected on now");
    private static final Set<String> CALENDAR = Words.setOf("calendar cal datepicker");
    private static final Evaluator CONTROL = QueryParser.parse("a[href], a[onclick], button[onclick], button[name]");
    private static final int DAYS_OF_WEEK = 7;

    /** In elements. The check runs for every link, so it must not traverse a long table. */
    private static final int LARGEST_CALENDAR = 400;

    private PageNumbers() {}

    /** @param target says where a click leads */
    static Stream<Element> linksToNext(Html page, Function<Element, Optional<WebUrl>> target) {
        List<Element> links = new ArrayList<>();
        int current = -1;
        Element currentLink = null;
        for (TextNode text : page.document().body().nodeStream(TextNode.class).toList()) {
            Element holder = requireNonNull((Element) text.parent());
            for (Matcher token = TOKEN.matcher(text.getWholeText()); token.find(); ) {
                if (FOR_SCREEN_READERS.contains(token.group().toLowerCase(Locale.ROOT))) continue;
                int number = NUMBER.matcher(token.group()).matches() ? Integer.parseInt(token.group()) : -1;
                Element link = number < 0 ? null : holder.closest(CONTROL);
                if (link != null
                        && current > 0
                        && number == current + 1
                        && (currentLink == null || target.apply(currentLink).isEmpty() || isCurrent(currentLink))
                        && isPageLink(link, number, page, target)) {
                    links.add(link);
                }
                current = number;
                currentLink = link;
            }
        }
        return links.stream();
    }

    /** The link that follows the one to {@code next} in a row of numbers. */
    public static Optional<WebUrl> afterNext(Html page, @Nullable WebUrl next) {
        if (next == null) return Optional.empty();
        List<Element> links = page.anchors();
        for (int at = 0; at + 1 < links.size(); at++) {
            if (!page.target(links.get(at)).equals(Optional.of(next))) continue;
            String number = links.get(at).text().strip();
            Element following = links.get(at + 1);
            if (NUMBER.matcher(number).matches()
                    && following.text().strip().equals(String.valueOf(Integer.parseInt(number) + 1))) {
                return page.target(following).filter(url -> Links.sameSite(url, page.url()));
            }
        }
        return Optional.empty();
    }

    static boolean inCalendar(Element link) {
        Element table = link.closest("table");
        return (table != null
                        && table.stream().skip(LARGEST_CALENDAR).findAny().isEmpty()
                        && table.getElementsByTag("th").size() == DAYS_OF_WEEK
                        && table.text().contains("27 28"))
                || link.parents().stream()
                        .limit(6)
                        .filter(up -> !up.nameIs("body"))
                        .flatMap(Words::namesOf)
                        .anyMatch(name -> Words.anyIn(name, CALENDAR));
    }

    private static boolean isCurrent(Element link) {
        return link.hasAttr("aria-current")
                || Stream.concat(Stream.of(link), link.parents().stream().limit(1))
                        .flatMap(Words::namesOf)
                        .anyMatch(name -> Words.anyIn(name, CURRENT));
    }

    /** Whether the link's text is only the number, and its URL has this page's path or contains a digit. */
    private static boolean isPageLink(Element link, int number, Html page, Function<Element, Optional<WebUrl>> target) {
        long words = Words.in(link.text()).stream()
                .filter(word -> !FOR_SCREEN_READERS.contains(word))
                .count();
        boolean year = number > 1900 && number < 2100;
        if (words != 1 || year) return false;
        return target.apply(link)
                .filter(url -> url.path().equals(page.url().path())
                        || hasDigitAfterHost(url)
                        || page.target(link).isEmpty())
                .isPresent();
    }

    private static boolean hasDigitAfterHost(WebUrl url) {
        String text = url.toString();
        return text.chars().skip(text.indexOf('/', "https://".length())).anyMatch(Character::isDigit);
    }
}
