package dev.amble.frontier.task;

import dev.amble.common.Internal;
import dev.amble.common.job.Access;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.Logins;
import dev.amble.common.url.WebUrl;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What happens to a task after an outcome: deliver, redirect, retry, wait or give up. A pure decision. */
public sealed interface Step {
    int MOST_TRIES = 3;
    int MOST_HOPS = 10;
    /** A site may redirect to the same URL twice, setting a cookie each time. */
    int MOST_ROUNDS = 2;

    Duration FIRST_BACK_OFF = Duration.ofSeconds(1);
    Duration SHORTEST_DEFERRAL = Duration.ofMillis(250);

    /** The task is done, and its policy gets what was found. */
    record Deliver(Outcome.Read read) implements Step {}

    /** The task has failed for good. */
    record GiveUp(Outcome.Failed failure) implements Step {}

    record Again(Journey journey, @Nullable Wait after) implements Step {}

    record Halt(Reason why) implements Step {}

    /** The site no longer knows the user's session. */
    record SignIn(String sign, @Nullable BodyRef page) implements Step {}

    static Step after(
            Outcome outcome, Journey journey, Access.@Nullable Expiry expiry, Predicate<WebUrl> inScope, Instant now) {
        SignIn expired = expiry == null ? null : expired(outcome, journey, expiry);
        if (expired != null) return expired;
        if (outcome instanceof Outcome.Read read) {
            return isPageForPicture(read, journey)
                    ? afterFailure(
                            Outcome.Failed.forNow(Reason.Cause.DAMAGED, "a page came in place of the picture"),
                            journey,
                            now)
                    : new Deliver(read);
        }
        if (outcome instanceof Outcome.Partial part) return new Again(journey.afterPart(part.download()), null);
        if (outcome instanceof Outcome.Halted halted) return new Halt(halted.why());
        if (outcome instanceof Outcome.Redirected redirect) return afterRedirect(redirect, journey, inScope);
        if (outcome instanceof Outcome.Deferred deferred) {
            Instant until = Collections.max(List.of(deferred.notBefore(), now.plus(SHORTEST_DEFERRAL)));
            return new Again(journey, new Wait(until, deferred.why().detail()));
        }
        return afterFailure((Outcome.Failed) outcome, journey, now);
    }

    /** Whether redirects have led a task to a login page. A guessed address may lead anywhere. */
    @Internal
    static boolean endsAtLogin(Outcome outcome, Journey journey) {
        WebUrl last = outcome instanceof Outcome.Redirected redirect
                ? redirect.target()
                : journey.request().url();
        return !journey.purpose().mayBeAbsent()
                && Logins.isAt(last)
                && !Logins.isAt(journey.errand().url());
    }

    private static Step afterRedirect(Outcome.Redirected redirect, Journey journey, Predicate<WebUrl> inScope) {
        if (journey.hops() >= MOST_HOPS) {
            return new GiveUp(Outcome.Failed.forGood(Reason.Cause.REDIRECTS, "more than " + MOST_HOPS + " redirects"));
        }
        if (journey.timesSentTo(redirect.target()) >= MOST_ROUNDS) {
            return new GiveUp(Outcome.Failed.forGood(Reason.Cause.REDIRECTS, "redirects in a loop"));
        }
        if (NotFoundRedirects.isOne(redirect.target(), journey.errand())) {
            return new GiveUp(
                    Outcome.Failed.forGood(Reason.Cause.MISSING, "it is gone, and redirects to " + redirect.target()));
        }
        if (!inScope.test(redirect.target())) {
            if (Logins.isAt(redirect.target()) && !Logins.isAt(journey.errand().url())) {
                return new GiveUp(Outcome.Failed.forGood(
                        Reason.Cause.LOGIN, "redirects to a login page; give the job your session with --cookies"));
            }
            return new GiveUp(
                    Outcome.Failed.forGood(Reason.Cause.SCOPE, "redirects out of scope, to " + redirect.target()));
        }
        return new Again(journey.afterRedirect(redirect), null);
    }

    private static boolean isPageForPicture(Outcome.Read read, Journey journey) {
        return journey.request().wants() == Request.Wants.IMAGE
                && read.finding() instanceof Finding.Detail page
                && page.sources().isEmpty();
    }

    private static Step afterFailure(Outcome.Failed failure, Journey journey, Instant now) {
        // Many sites answer a missing URL with these errors, and a guessed URL is usually missing.
        Reason.Cause cause = failure.why().cause();
        if (journey.purpose().guess() && (cause == Reason.Cause.DAMAGED || cause == Reason.Cause.ERROR_PAGE)) {
            return new GiveUp(new Outcome.Failed(failure.why(), false, failure.status(), failure.page()));
        }
        // A signed address that a redirect gave may expire during a long download.
        if (journey.download() != null
                && journey.hops() > 0
                && journey.failures() == 0
                && failure.status() / 100 == 4) {
            return new Again(journey.withoutRedirects(), null);
        }
        if (!failure.passing() || journey.failures() + 1 >= MOST_TRIES) return new GiveUp(failure);
        Duration backOff = FIRST_BACK_OFF.multipliedBy(1L << journey.failures());
        return new Again(
                journey.afterFailure(),
                new Wait(now.plus(backOff), "another try (" + failure.why().detail() + ")"));
    }

    private static @Nullable SignIn expired(Outcome outcome, Journey journey, Access.Expiry expiry) {
        if (journey.purpose().guess()) return null;
        if (outcome instanceof Outcome.Read read && read.finding() instanceof Finding.SignedOut) {
            return new SignIn(
                    "the page matches `" + expiry.select() + "`",
                    read.document().body());
        }
        if (outcome instanceof Outcome.Failed failure && Objects.equals(expiry.status(), failure.status())) {
            return new SignIn("the site answered " + failure.status(), failure.page());
        }
        if (outcome instanceof Outcome.Redirected redirect
                && expiry.redirect() != null
                && redirect.target().toString().contains(expiry.redirect())) {
            return new SignIn("the site redirects to " + expiry.redirect(), null);
        }
        return null;
    }
}
