package dev.amble.frontier.kind.images;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Stored;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/**
 * Gets new links when a page's signed ones expire. All candidates wait until no file is being fetched; then the page is
 * read again, and its candidates go on with its new links.
 */
@Stored
final class LinkRenewal {
    private static final int MOST_REFUSALS = 3;
    private static final Set<Integer> EXPIRED = Set.of(400, 401, 403, 410);
    private static final Pattern SIGNATURE = Pattern.compile(
            "(?i)(.*[-_])?(token|sig|signature|hmac|hash|md5|expires?|exp|policy)|x-(amz|goog)-.*|auth_key|key-pair-id|o[eh]|e|s[te]");

    private List<WebUrl> pages = new ArrayList<>();
    private boolean reading;

    /** Set once a page has given the same links again, which shows that the refusals have another cause. */
    private boolean futile;

    LinkRenewal copy() {
        var copy = new LinkRenewal();
        copy.pages.addAll(pages);
        copy.reading = reading;
        copy.futile = futile;
        return copy;
    }

    /** The URL without the parameters that sign it. */
    static String unsigned(WebUrl url) {
        HttpUrl.Builder plain = url.http().newBuilder();
        url.http().queryParameterNames().stream()
                .filter(SIGNATURE.asMatchPredicate())
                .forEach(plain::removeAllQueryParameters);
        return plain.toString();
    }

    void failed(Climb climb, Lead lead, Outcome.Failed failure) {
        boolean expired = EXPIRED.contains(failure.status())
                && lead.rung() == Lead.Rung.PAGE
                && !lead.source().guessed()
                && lead.url().http().queryParameterNames().stream().anyMatch(SIGNATURE.asMatchPredicate());
        WebUrl page = climb.page().url();
        if (expired && !futile && climb.all(Try.Miss.class).count() < MOST_REFUSALS && !pages.contains(page)) {
            pages.add(page);
        }
    }

    boolean pending() {
        return !pages.isEmpty();
    }

    /** The request to make now, unless it has been made. */
    Optional<Errand> begin() {
        if (reading || pages.isEmpty()) return Optional.empty();
        reading = true;
        return Optional.of(Errand.toPage(pages.get(0), null, new Purpose.Renewal()));
    }

    /** Returns the candidates of {@code page} for which it now has other links. */
    List<Climb> renew(WebUrl page, List<Candidate> fresh, List<Climb> open) {
        if (!pages.remove(page)) return List.of();
        Map<String, Candidate> byAddress = fresh.stream()
                .collect(Collectors.toMap(each -> unsigned(each.shown()), each -> each, (first, later) -> first));
        List<Climb> renewed = open.stream()
                .filter(climb -> climb.page().url().equals(page))
                .flatMap(climb -> Stream.ofNullable(
                                byAddress.get(unsigned(climb.candidate().shown())))
                        .map(now -> withLinksOf(now, climb.candidate()))
                        .filter(now -> !now.equals(climb.candidate()))
                        .map(climb::withCandidate))
                .toList();
        reading = false;
        futile = renewed.isEmpty();
        return renewed;
    }

    /** The old URL on display still identifies the candidate, so the new one becomes its last source. */
    private static Candidate withLinksOf(Candidate now, Candidate before) {
        List<Source> sources = new ArrayList<>(now.better());
        if (!now.shown().equals(before.shown())) {
            sources.add(new Source(now.shown(), Source.Evidence.SHOWN, null, now.shownPx()));
        }
        return before.withLinks(sources, before.detail(), before.clickable());
    }
}
