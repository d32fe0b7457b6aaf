package dev.amble.reveal.html;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Classifies links by URL and attributes: same site, front page, ad, or a service page such as login. */
public final class Links {
    private static final Pattern FRONT_PAGE = Pattern.compile("(?i)/((index|default|home|main)\\.\\w+)?");

    private static final Pattern AD =
            Pattern.compile("(?i)^https?://(ads?|adserver|adservice|pagead\\d*)\\.|doubleclick\\.net"
                    + "|googlesyndication|googleadservices|amazon-adsystem|adnxs\\.|taboola\\.|outbrain\\.|criteo\\."
                    + "|/(ads|adserver|adclick|adverts?|pagead|bannerhit|affiliate)[/.?]|/ad/(click|banner)");

    /** Pages that every site has, and that hold no pictures of their own. */
    private static final Set<String> SERVICES = Words.setOf("""
            login logout signin signup signout register join auth account password cart basket checkout wishlist search
            tag tags tagged label author user users member members profile memo feed rss subscribe newsletter share
            about contact help faq terms privacy policy legal imprint impressum cookies sitemap admin edit write reply print""");

    /** Service paths that are followed by a name, as in {@code /tag/cats}. */
    private static final Set<String> DIRECTORIES = Words.setOf(
            "tag tags tagged label author user users member members profile search account auth admin help");

    private static final Set<String> QUALIFIERS =
            Words.setOf("wp my us me of use service php html htm asp aspx jsp do cgi form");
    private static final Pattern SERVICE_QUERY =
            Pattern.compile("(?i)(^|&)((replytocom|share|tags?|author|oldid|diff)=[^&]"
                    + "|(action|do|act|mode|page)=(edit|history|login|register|account|info|viewprofile)(&|$))");
    private static final Pattern WIKI_SERVICE =
            Pattern.compile("(?i)(special|talk|user|\\w+_talk|help|template|특수|토론|사용자):.*");

    private Links() {}

    public static boolean sameSite(WebUrl one, WebUrl other) {
        return one.host().equals(other.host())
                || one.host().site().equals(other.host().site());
    }

    /** The front page of any site. */
    public static boolean isFrontPage(WebUrl url) {
        return url.http().encodedQuery() == null
                && FRONT_PAGE.matcher(url.path()).matches();
    }

    public static boolean isAd(WebUrl url) {
        return AD.matcher(url.toString()).find();
    }

    public static boolean isSponsored(Element link) {
        return link.attr("rel").contains("sponsored");
    }

    /**
     * Signing in, searching, a tag, a member and the like. What lies deeper, such as {@code /users/7/photos/3}, is
     * content.
     */
    public static boolean isService(WebUrl url) {
        List<String> path = url.http().pathSegments().stream()
                .filter(segment -> !segment.isEmpty())
                .toList();
        int last = path.size() - 1;
        return (last >= 0 && namesService(path.get(last)))
                || (last >= 1 && DIRECTORIES.contains(path.get(last - 1)))
                || WIKI_SERVICE.matcher(url.fileName()).matches()
                || SERVICE_QUERY
                        .matcher(requireNonNullElse(url.http().encodedQuery(), ""))
                        .find();
    }

    private static boolean namesService(String segment) {
        return segment.chars().noneMatch(Character::isDigit) && Words.saysOnly(segment, SERVICES, QUALIFIERS);
    }
}
