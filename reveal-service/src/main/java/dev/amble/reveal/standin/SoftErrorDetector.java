package dev.amble.reveal.standin;

import dev.amble.common.Internal;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.ShortText;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Logins;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Refresh;
import dev.amble.reveal.html.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/**
 * Detects a page sent with status 200 in place of the requested one: an error message, a login form, a blank page or a
 * redirect stub. A false positive loses a page, so only pages with almost no content qualify.
 */
@Internal
public final class SoftErrorDetector {
    /** A browser follows a refresh with GET, as it does a 303 (HTML, "shared declarative refresh steps"). */
    private static final int SEE_OTHER = 303;

    private static final int AT_ONCE_SECONDS = 1;
    private static final int STUB_SECONDS = 5;
    private static final int LONGEST_STUB = 120;
    private static final int OPENING_LINES = 3;
    private static final int LONGEST_UNTITLED_NOTICE = 250;
    private static final int LINKS_OF_A_NOTICE = 8;
    private static final int LABELS_OF_A_FORM = 40;
    private static final Pattern STATUS = Pattern.compile("\\b(404|410)\\b");
    private static final Pattern VAGUE = Pattern.compile("(?i)\\W*(error|오류|에러)( ?(page|페이지))?\\W*");
    private static final Pattern SIGN_IN =
            Pattern.compile("(?iU)\\W*(((member|user|회원) ?)?(log ?[io]n|sign ?in|로그인)( (to|page|form)\\b.{0,40})?"
                    + "|members only|(password )?protected(:.*)?)\\W*");
    private static final String CONTENTS =
            "a[href], area, img, svg, script, frame, iframe, object, embed, video, audio,"
                    + " canvas, input, link[rel], meta[content], [style], [background], style";

    private SoftErrorDetector() {}

    /**
     * @param asked the address that was asked for, before any redirect, where that may be a login page
     * @param forPictures whether a refresh may lead to a picture
     * @return a failure or a redirect, or nothing for an ordinary page
     */
    public static Optional<Outcome> of(Html page, @Nullable WebUrl asked, BodyRef body, boolean forPictures) {
        Optional<ShortPageText> shortPage = ShortPageText.at(page);
        Optional<Outcome> failure = shortPage.flatMap(seen -> failure(page, seen, asked, body));
        if (failure.isPresent()) return failure;
        boolean stub = shortPage.filter(seen -> seen.pictures() == 0).isPresent();
        boolean bare = shortPage.filter(SoftErrorDetector::isBare).isPresent();
        return Refresh.within(page, stub ? STUB_SECONDS : AT_ONCE_SECONDS)
                .or(() -> bare ? ScriptRedirect.within(page, STUB_SECONDS) : Optional.empty())
                .filter(target -> !target.equals(page.url()))
                .filter(target -> Extensions.mayBePage(target) || (forPictures && Extensions.picture(target)))
                .map(target -> new Outcome.Redirected(target, SEE_OTHER));
    }

    /** For a response that set a new cookie: a stub that reloads itself is testing whether cookies are kept. */
    public static Optional<Outcome> reload(Html page) {
        boolean reloads =
                ShortPageText.at(page).filter(SoftErrorDetector::isBare).isPresent()
                        && (Refresh.reloadsWithin(page, STUB_SECONDS)
                                || ScriptRedirect.within(page, STUB_SECONDS).equals(Optional.of(page.url())));
        return reloads ? Optional.of(new Outcome.Redirected(page.url(), SEE_OTHER)) : Optional.empty();
    }

    /** For comparing a short page with what the site answers for an address that cannot exist. */
    public static Optional<ShortText> fingerprint(Html page) {
        return ShortPageText.at(page)
                .filter(seen -> seen.links() <= LINKS_OF_A_NOTICE)
                .map(seen -> withoutOwnPath(seen, page.url()))
                .filter(text -> text.codePoints().anyMatch(Character::isLetter))
                .map(text -> new ShortText(
                        Digests.key(text).getMostSignificantBits(),
                        STATUS.matcher(text).find()));
    }

    /** Error pages often quote the address that was asked for. */
    private static String withoutOwnPath(ShortPageText seen, WebUrl url) {
        String text = String.join("\n", seen.headlines()) + "\n" + String.join("\n", seen.lines());
        return url.path().length() > 1 ? text.replace(url.path(), "") : text;
    }

    private static boolean isBare(ShortPageText shortPage) {
        return shortPage.pictures() == 0 && shortPage.length() <= LONGEST_STUB && shortPage.links() <= 1;
    }

    private static Optional<Outcome.Failed> failure(
            Html page, ShortPageText shortPage, @Nullable WebUrl asked, BodyRef body) {
        boolean wantsLogin = asked != null && Logins.isAt(asked);
        for (String text : possibleMessages(shortPage)) {
            if (asked != null && isNamedAfter(asked, text)) continue;
            Optional<ErrorPhrase> notice =
                    ErrorPhrase.in(text).filter(found -> found != ErrorPhrase.LOGIN || !wantsLogin);
            if (notice.isPresent()) return Optional.of(notice.get().failure(text, body));
        }
        if (!wantsLogin && isLogin(page, shortPage)) return Optional.of(ErrorPhrase.LOGIN.failure("", body));
        if (shortPage.length() > LABELS_OF_A_FORM || shortPage.links() > 1 || shortPage.pictures() > 0) {
            return Optional.empty();
        }
        if (!shortPage.lines().isEmpty() && shortPage.lines().stream().allMatch(VAGUE.asMatchPredicate())) {
            return Optional.of(ErrorPhrase.BROKEN.failure(shortPage.lines().get(0), body));
        }
        return isBlank(page) ? Optional.of(damaged("the page is blank")) : ScriptAlerts.in(page, body);
    }

    /** A failure that is retried. */
    public static Outcome.Failed damaged(String why) {
        return Outcome.Failed.forNow(Reason.Cause.DAMAGED, why);
    }

    /**
     * The texts that may be an error message. Body lines count only on a nearly empty page: a list may have a "deleted"
     * row.
     */
    private static List<String> possibleMessages(ShortPageText shortPage) {
        boolean bare = shortPage.length() <= LONGEST_UNTITLED_NOTICE && shortPage.links() <= LINKS_OF_A_NOTICE;
        return Stream.concat(
                        shortPage.headlines().stream(),
                        shortPage.lines().stream().limit(bare ? OPENING_LINES : 0))
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    /** A help page at /image-not-found may well have that title. */
    private static boolean isNamedAfter(WebUrl asked, String text) {
        List<String> words = Words.in(text);
        return words.size() > 2
                && Words.in(asked.fileName().isEmpty() ? asked.path() : asked.fileName())
                        .containsAll(words);
    }

    /** A password field alone is no sign, since front pages have one beside their content. */
    private static boolean isLogin(Html page, ShortPageText shortPage) {
        boolean bare = shortPage.length() <= LABELS_OF_A_FORM && shortPage.pictures() == 0;
        if ((bare || shortPage.asksPassword()) && Logins.isAt(page.url())) return true;
        if (!shortPage.asksPassword() || shortPage.links() > LINKS_OF_A_NOTICE) return false;
        boolean onlyForm = shortPage.links() + shortPage.pictures() == 0 && isAllForm(page.document());
        return onlyForm
                || shortPage.headlines().stream().anyMatch(SIGN_IN.asMatchPredicate())
                || (shortPage.length() <= LABELS_OF_A_FORM
                        && shortPage.links() <= 2
                        && shortPage.lines().stream().limit(1).anyMatch(SIGN_IN.asMatchPredicate()));
    }

    private static boolean isAllForm(Document document) {
        return document.body().text().equals(document.select("form").text());
    }

    private static boolean isBlank(Html page) {
        return !page.document().hasText() && page.document().selectFirst(CONTENTS) == null;
    }
}
