package dev.amble.fetcher.robots;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.message.Terms;
import dev.amble.common.service.Outages;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.limit.Deferrals;
import dev.amble.fetcher.limit.Oversight;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Reasons;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;

/**
 * Checks each order against robots.txt and passes it to its lane. Orders wait for the download without holding a
 * thread.
 */
public final class Robots {
    private static final Logger LOG = LoggerFactory.getLogger(Robots.class);
    private static final Outcome CLOSED = Outcome.Failed.forGood(
            Cause.ROBOTS, "closed by robots.txt; only the site's owner can open it to the agent amble");
    private static final Duration ASK_AGAIN = Duration.ofMinutes(10);
    /** After this long, the fetcher that had the next redirect is assumed to have died. */
    private static final Duration LONGEST_INQUIRY = Duration.ofSeconds(100);

    /** Longer than the longest Crawl-delay with its jitter. */
    private static final Duration LONGEST_WAIT_FOR_TURN = Duration.ofDays(2);

    private final RobotsStore store;
    private final Executor storeThreads;
    private final Dispatcher dispatcher;
    private final Oversight oversight;
    private final Time time;
    private final BiConsumer<Order, Outcome> turnAway;
    private final Consumer<Order> toOwner;
    private final RobotsWaitList waitList = new RobotsWaitList();
    private final Cache<WebUrl, RobotsFile> files = Caffeine.newBuilder()
            .maximumWeight(32 << 20)
            .<WebUrl, RobotsFile>weigher((url, file) -> file.weight())
            .build();
    /**
     * Redirects that were deferred. Under a long interval, restarting from the first URL each time would never finish.
     */
    private final Cache<WebUrl, Order.Robots> deferredHops =
            Caffeine.newBuilder().maximumSize(10_000).build();

    /**
     * When each order last waited for its robots.txt. If it is deferred and returns after the file has expired, it keeps
     * that copy. Otherwise a new download would take its turn every time, and the order would never be sent.
     */
    private final Cache<OrderKey, Instant> waitedAt = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(LONGEST_WAIT_FOR_TURN)
            .build();

    private record OrderKey(String run, Instant resumedAt, UUID url) {
        static OrderKey of(Order order) {
            return new OrderKey(
                    order.terms().run(),
                    order.terms().resumedAt(),
                    Digests.key(order.request().url().toString()));
        }
    }

    /** {@code toOwner} sends an order to whichever fetcher owns its host. */
    public Robots(
            RobotsStore store,
            Executor storeThreads,
            Dispatcher dispatcher,
            Oversight oversight,
            Time time,
            BiConsumer<Order, Outcome> turnAway,
            Consumer<Order> toOwner) {
        this.store = store;
        this.storeThreads = storeThreads;
        this.dispatcher = dispatcher;
        this.oversight = oversight;
        this.time = time;
        this.turnAway = turnAway;
        this.toOwner = toOwner;
    }

    public void check(Order order) {
        WebUrl origin = RobotsFile.urlFor(order.request().url());
        RobotsFile file = files.getIfPresent(origin);
        if (file != null && (fresh(origin, file) || alreadyWaited(order, origin))) {
            pass(order, origin, file);
        } else if (waitList.join(origin, order, time.now())) {
            withStore(origin, () -> inquire(origin, order.terms()));
        }
    }

    public List<WebUrl> sitemaps(WebUrl page) {
        return atHand(page).map(RobotsFile::sitemaps).orElse(List.of());
    }

    /** How a request would end by the copy of robots.txt that is at hand, however old. Makes no request. */
    @Internal
    public Optional<Outcome> refusalOfStoredCopy(WebUrl url) {
        return atHand(url).filter(file -> !file.allows(url)).map(file -> CLOSED);
    }

    private Optional<RobotsFile> atHand(WebUrl page) {
        WebUrl origin = RobotsFile.urlFor(page);
        return Optional.ofNullable(files.getIfPresent(origin)).or(() -> stored(origin));
    }

    /** Sends the next redirect, or the final result, to the fetcher that owns its host. */
    public void forward(Order next, Order.Robots after) {
        if (!next.request().url().host().equals(after.request().url().host())) {
            toOwner.accept(next);
        } else if (next instanceof Order.RobotsResult result) {
            conclude(result);
        } else {
            dispatcher.offer(next);
        }
    }

    public void conclude(Order.RobotsResult result) {
        WebUrl origin = result.asked().origin();
        Outcome trouble = result.trouble();
        withStore(origin, () -> {
            if (trouble == null) {
                var copy = new RobotsStore.Copy(
                        result.text(), time.now(), time.now().plus(result.keptFor()));
                save(origin, copy);
                adopt(origin, parsed(origin, copy));
            } else {
                troubled(result.asked(), trouble);
            }
        });
    }

    /** Defers the orders whose robots.txt download is overdue. */
    public void sweep() {
        Instant now = time.now();
        waitList.endOlderThan(now.minus(LONGEST_INQUIRY))
                .forEach(order -> turnAway.accept(order, Deferrals.handedOver(now)));
    }

    /** A file that cannot be stored is still obeyed, rather than asked for again. */
    private void save(WebUrl origin, RobotsStore.Copy copy) {
        try {
            store.save(origin, copy);
        } catch (DataAccessException e) {
            LOG.atWarn()
                    .addKeyValue("host", origin.host())
                    .log("Cannot store robots.txt: {}", e.getMostSpecificCause().toString());
        }
    }

    private void inquire(WebUrl origin, Terms terms) {
        Optional<RobotsFile> stored = stored(origin).filter(file -> fresh(origin, file));
        if (stored.isPresent()) {
            adopt(origin, stored.get());
            return;
        }
        Order.Robots top = RobotsAnswers.ask(origin, origin, 0, terms, time.now());
        Order.Robots hop = requireNonNullElse(deferredHops.asMap().remove(origin), top);
        forward(
                RobotsAnswers.ask(origin, hop.request().url(), hop.hops(), terms, time.now())
                        .withCookie(requireNonNullElse(hop.cookie(), "")),
                top);
    }

    private void troubled(Order.Robots asked, Outcome trouble) {
        WebUrl origin = asked.origin();
        boolean unreachable =
                trouble instanceof Outcome.Failed failed && failed.why().cause() != Cause.ADDRESS;
        Optional<RobotsFile> stale = unreachable ? stored(origin) : Optional.empty();
        if (stale.isPresent()) {
            adopt(origin, stale.get().prolonged(time.now(), ASK_AGAIN));
            return;
        }
        if (trouble instanceof Outcome.Deferred && asked.hops() > 0) deferredHops.put(origin, asked);
        for (Order order : waitList.end(origin)) {
            // Quiet hours, a cap, a pause or a refused address may apply only to the run that started the download.
            boolean sameRun = order.terms().run().equals(asked.terms().run())
                    && !order.terms().resumedAt().isAfter(asked.terms().resumedAt());
            if (sameRun || unreachable || Reasons.handedOver(trouble)) {
                turnAway.accept(order, withoutStatus(trouble));
            } else {
                check(order);
            }
        }
    }

    /** The status of robots.txt is not the task's own. */
    private static Outcome withoutStatus(Outcome trouble) {
        return trouble instanceof Outcome.Failed failed
                ? new Outcome.Failed(failed.why(), failed.passing(), 0, null)
                : trouble;
    }

    private void adopt(WebUrl origin, RobotsFile file) {
        files.put(origin, file);
        for (Order order : waitList.end(origin)) {
            waitedAt.put(OrderKey.of(order), time.now());
            pass(order, origin, file);
        }
    }

    private boolean alreadyWaited(Order order, WebUrl origin) {
        Instant waited = waitedAt.getIfPresent(OrderKey.of(order));
        return waited != null && waited.isAfter(oversight.rule(origin.host()).resetAt());
    }

    private void pass(Order order, WebUrl origin, RobotsFile file) {
        if (file.allows(order.request().url())) {
            dispatcher.offer(order, origin.toString(), file.crawlDelay());
        } else {
            turnAway.accept(order, CLOSED);
        }
    }

    private boolean fresh(WebUrl origin, RobotsFile file) {
        return file.fresh(time.now(), oversight.rule(origin.host()).resetAt());
    }

    private Optional<RobotsFile> stored(WebUrl origin) {
        return store.load(origin).map(copy -> parsed(origin, copy));
    }

    private static RobotsFile parsed(WebUrl origin, RobotsStore.Copy copy) {
        return new RobotsFile(origin, copy.text(), copy.fetchedAt(), copy.expiresAt());
    }

    private void withStore(WebUrl origin, Runnable work) {
        storeThreads.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException e) {
                boolean outage = Outages.passes(e);
                if (!outage) {
                    LOG.atError().addKeyValue("host", origin.host()).setCause(e).log("Cannot read robots.txt");
                }
                Outcome why = outage
                        ? Deferrals.outage("the database", time.now())
                        : Outcome.Failed.forNow(Cause.CONTENT, "robots.txt could not be read");
                waitList.end(origin).forEach(order -> turnAway.accept(order, why));
            }
        });
    }
}
