package dev.amble.common.action;

import dev.amble.common.Internal;
import dev.amble.common.action.Evidence.Weight;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.LeftOut;
import dev.amble.common.text.Regexes;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides whether a link acts. Each sign is worth one to three points. Three points leave a link out, and with a user's
 * session two do.
 */
@Internal
public final class ActionGuard {
    private final ActionRules rules;
    private final List<Pattern> allowed;

    public ActionGuard(ActionRules rules) {
        this.rules = rules;
        this.allowed = rules.allowed().stream().map(Pattern::compile).toList();
    }

    public ActionRules rules() {
        return rules;
    }

    /** For a link, a frame or an entry of a sitemap. */
    public Optional<LeftOut> link(WebUrl url, LinkMarkup markup) {
        return judge(url, markup, Weight.DOUBT);
    }

    /** For a link from a picture to its original, which is often signed with a token. */
    public Optional<LeftOut> pictureLink(WebUrl url, LinkMarkup markup) {
        return judge(url, markup, Weight.SURE);
    }

    /** For what the browser would press on {@code page}. It has no address to weigh, so one sign is enough. */
    public Optional<LeftOut> button(WebUrl page, LinkMarkup markup) {
        var signs = new MarkupEvidence(markup);
        return signs.handler()
                .or(() -> signs.buttonLabel(rules.signedIn()))
                .filter(sign -> !allows(page))
                .map(sign -> leftOut(page, "a button there seems to act: " + sign.phrase()));
    }

    private Optional<LeftOut> judge(WebUrl url, LinkMarkup markup, Weight leastToken) {
        var inMarkup = new MarkupEvidence(markup);
        if (!UrlEvidence.mayExist(url) && !inMarkup.exists()) return Optional.empty();
        LinkUrl address = LinkUrl.of(url);
        var inAddress = new UrlEvidence(address, rules.signedIn());
        List<Evidence> signs = new ArrayList<>();
        inAddress
                .command()
                .filter(sign -> sign.weight() != Weight.FAINT || !inMarkup.isTitled())
                .ifPresent(signs::add);
        inMarkup.label(address.namesSubject(), address.namesTarget()).ifPresent(signs::add);
        inMarkup.handler().ifPresent(signs::add);
        inAddress.token().filter(sign -> sign.isAtLeast(leastToken)).ifPresent(signs::add);
        inAddress.adminArea().ifPresent(signs::add);
        return decide(address, signs);
    }

    /** Sites add tokens to their own redirects, when they renew a session or sign a download, so those are no sign. */
    public Optional<LeftOut> redirect(WebUrl target) {
        if (!UrlEvidence.mayExist(target)) return Optional.empty();
        LinkUrl address = LinkUrl.of(target);
        var signs = new UrlEvidence(address, rules.signedIn());
        return decide(
                address,
                Stream.concat(signs.command().stream(), signs.adminArea().stream())
                        .toList());
    }

    /** For what a page loads by itself, such as a picture or a script's data. Only a plain command stops it. */
    public Optional<LeftOut> resource(WebUrl url) {
        if (!UrlEvidence.mayExist(url)) return Optional.empty();
        LinkUrl address = LinkUrl.of(url);
        Optional<Evidence> command = new UrlEvidence(address, false).command();
        return decide(
                address,
                command.filter(sign -> sign.isAtLeast(Weight.DOUBT)).stream().toList());
    }

    /** For a script's POST. Scripts also load data that way, so the method counts only beside another sign. */
    public Optional<LeftOut> post(WebUrl url, String body) {
        LinkUrl address = LinkUrl.of(url);
        List<Evidence> signs = new ArrayList<>();
        new UrlEvidence(address, false)
                .command()
                .filter(sign -> sign.weight() != Weight.FAINT)
                .ifPresent(signs::add);
        BodyEvidence.command(body).ifPresent(signs::add);
        if (!signs.isEmpty()) signs.add(new Evidence(Weight.HINT, "it is sent as POST"));
        return decide(address, signs);
    }

    private Optional<LeftOut> decide(LinkUrl address, List<Evidence> signs) {
        if (signs.isEmpty()) return Optional.empty();
        int points = signs.stream().mapToInt(sign -> sign.weight().points).sum() + (address.namesTarget() ? 1 : 0);
        boolean sure = points >= Weight.SURE.points;
        if (!sure && !(rules.signedIn() && points >= Weight.DOUBT.points)) return Optional.empty();
        if (allows(address.url())) return Optional.empty();
        String evidence = signs.stream().map(Evidence::phrase).collect(Collectors.joining(", and "));
        return Optional.of(
                leftOut(address.url(), (sure ? "it seems to act: " : "it may act as the user: ") + evidence));
    }

    /**
     * A pattern may match the URL as it is sent, decoded, or as it was recorded. Users paste URLs, where {@code ?} is not
     * meant as an operator, so a pattern also matches as plain text. One that takes too long allows nothing.
     */
    private boolean allows(WebUrl url) {
        if (allowed.isEmpty()) return false;
        String sent = url.toString();
        try {
            return Stream.of(sent, LinkUrl.decoded(sent), withoutSecrets(url).toString())
                    .anyMatch(text -> allowed.stream()
                            .anyMatch(pattern -> text.contains(pattern.pattern()) || Regexes.finds(pattern, text)));
        } catch (Regexes.TooCostlyException e) {
            return false;
        }
    }

    private static LeftOut leftOut(WebUrl url, String reason) {
        return new LeftOut(withoutSecrets(url), LeftOut.LINK_ACTS, reason.replaceAll("\\p{Cc}", " "));
    }

    /** Tokens are secrets, and change from page to page, so their values are not recorded. */
    private static WebUrl withoutSecrets(WebUrl url) {
        WebUrl plain = UrlKey.withoutCredentials(url);
        String query = plain.query();
        if (query != null) {
            String kept =
                    Stream.of(query.split("&")).map(ActionGuard::withoutToken).collect(Collectors.joining("&"));
            plain = WebUrl.stored(plain.origin() + plain.path() + "?" + kept);
        }
        return plain;
    }

    private static String withoutToken(String parameter) {
        String name = parameter.split("=", 2)[0];
        return UrlEvidence.isToken(new LinkUrl.Parameter(name, "")) ? name + "=" : parameter;
    }
}
