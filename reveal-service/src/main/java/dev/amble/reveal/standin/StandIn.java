package dev.amble.reveal.standin;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.Logins;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Refresh;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/**
 * Tells a page that only stands in for the one that was asked for: a notice, a login form, a blank, or a stub that
 * moves on to another address. A mistake loses a page, so each needs a page with next to no content of its own.
 */
public final class StandIn {
    /** A browser follows a refresh with GET, as it does a 303 (HTML, "shared declarative refresh steps"). */
    private static final int SEE_OTHER = 303;

    private static final int AT_ONCE_SECONDS = 1;
    private static final int STUB_SECONDS = 5;
    private static final int LONGEST_STUB = 120;
    private static final int OPENING_LINES = 3;
    private static final int LONGEST_UNTITLED_NOTICE = 250;
    private static final int LINKS_OF_A_NOTICE = 8;
    private static final int LABELS_OF_A_FORM = 40;
    private static final Pattern VAGUE = Pattern.compile("(?i)\\W*(error|오류|에러)( ?(page|페이지))?\\W*");
    private static final Pattern SIGN_IN =
            Pattern.compile("(?iU)\\W*(((member|user|회원) ?)?(log ?[io]n|sign ?in|로그인)( (to|page|form)\\b.{0,40})?"
                    + "|members only|(password )?protected(:.*)?)\\W*");
    private static final String CONTENTS =
            "a[href], area, img, svg, script, frame, iframe, object, embed, video, audio,"
                    + " canvas, input, link[rel], meta[content], [style], [background], style";

    private StandIn() {}

    /**
     * @param asked the address that was asked for, before any redirect, where that may be a login page
     * @param forPictures whether a refresh may lead to a picture
     * @return a failure or a redirect, or nothing for an ordinary page
     */
    public static Optional<Outcome> of(Html page, @Nullable WebUrl asked, BodyRef body, boolean forPictures) {
        Optional<Glance> glance = Glance.at(page);
        Optional<Outcome> failure = glance.flatMap(seen -> failure(page, seen, asked, body));
        if (failure.isPresent()) return failure;
        boolean stub = glance.filter(seen -> seen.pictures() == 0).isPresent();
        boolean bare = glance.filter(StandIn::isBare).isPresent();
        return Refresh.within(page, stub ? STUB_SECONDS : AT_ONCE_SECONDS)
                .or(() -> bare ? ScriptMove.within(page, STUB_SECONDS) : Optional.empty())
                .filter(target -> !target.equals(page.url()))
                .filter(target -> Extensions.mayBePage(target) || (forPictures && Extensions.picture(target)))
                .map(target -> new Outcome.Redirected(target, SEE_OTHER));
    }

    /** For an answer that set a new cookie: a stub that loads itself again is a test of whether cookies are kept. */
    public static Optional<Outcome> reload(Html page) {
        boolean reloads = Glance.at(page).filter(StandIn::isBare).isPresent()
                && (Refresh.reloadsWithin(page, STUB_SECONDS)
                        || ScriptMove.within(page, STUB_SECONDS).equals(Optional.of(page.url())));
        return reloads ? Optional.of(new Outcome.Redirected(page.url(), SEE_OTHER)) : Optional.empty();
    }

    private static boolean isBare(Glance glance) {
        return glance.pictures() == 0 && glance.length() <= LONGEST_STUB && glance.links() <= 1;
    }

    private static Optional<Outcome.Failed> failure(Html page, Glance glance, @Nullable WebUrl asked, BodyRef body) {
        boolean wantsLogin = asked != null && Logins.isAt(asked);
        for (String text : telling(glance)) {
            Optional<Notice> notice = Notice.in(text).filter(found -> found != Notice.LOGIN || !wantsLogin);
            if (notice.isPresent()) return Optional.of(notice.get().failure(text, body));
        }
        if (!wantsLogin && isLogin(page, glance)) return Optional.of(Notice.LOGIN.failure("", body));
        if (glance.length() > LABELS_OF_A_FORM || glance.links() > 1 || glance.pictures() > 0) return Optional.empty();
        if (!glance.lines().isEmpty() && glance.lines().stream().allMatch(VAGUE.asMatchPredicate())) {
            return Optional.of(Notice.BROKEN.failure(glance.lines().get(0), body));
        }
        return isBlank(page) ? Optional.of(damaged("the page is blank")) : ScriptAlerts.in(page, body);
    }

    /** A failure that another try may mend. */
    public static Outcome.Failed damaged(String why) {
        return Outcome.Failed.forNow(Reason.Cause.DAMAGED, why);
    }

    /** Below the headlines, a notice counts only on a page that is little else: a list may have a "deleted" row. */
    private static List<String> telling(Glance glance) {
        boolean bare = glance.length() <= LONGEST_UNTITLED_NOTICE && glance.links() <= LINKS_OF_A_NOTICE;
        return Stream.concat(
                        glance.headlines().stream(), glance.lines().stream().limit(bare ? OPENING_LINES : 0))
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    /** A password field alone is no sign, since front pages have one beside their content. */
    private static boolean isLogin(Html page, Glance glance) {
        boolean bare = glance.length() <= LABELS_OF_A_FORM && glance.pictures() == 0;
        if ((bare || glance.asksPassword()) && Logins.isAt(page.url())) return true;
        if (!glance.asksPassword() || glance.links() > LINKS_OF_A_NOTICE) return false;
        boolean onlyForm = glance.links() + glance.pictures() == 0 && isAllForm(page.document());
        return onlyForm
                || glance.headlines().stream().anyMatch(SIGN_IN.asMatchPredicate())
                || (glance.length() <= LABELS_OF_A_FORM
                        && glance.links() <= 2
                        && glance.lines().stream().limit(1).anyMatch(SIGN_IN.asMatchPredicate()));
    }

    private static boolean isAllForm(Document document) {
        return document.body().text().equals(document.select("form").text());
    }

    private static boolean isBlank(Html page) {
        return !page.document().hasText() && page.document().selectFirst(CONTENTS) == null;
    }
}
