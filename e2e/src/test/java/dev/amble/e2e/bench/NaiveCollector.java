package dev.amble.e2e.bench;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Source;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.FolderStore;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.chromium.AttachedChrome;
import dev.amble.reveal.browser.chromium.Browsers;
import dev.amble.reveal.browser.chromium.Launch;
import dev.amble.reveal.browser.goal.Goals;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Traffic;
import dev.amble.reveal.detail.DetailReader;
import dev.amble.reveal.gallery.FeedReader;
import dev.amble.reveal.gallery.GalleryReader;
import dev.amble.reveal.read.Readers;
import dev.amble.reveal.rules.PlatformRules;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Amble's own readers and browser under three naive policies: sleep after each answer on one clock, scroll to the cap,
 * and always reveal. So what the benchmark measures is the policies.
 */
final class NaiveCollector implements AutoCloseable {
    private static final int SCROLL_ROUNDS = 20;
    private static final Recipe.Images RECIPE = new Recipe.Images(
            Recipe.Render.AUTO, 200, 1000, Recipe.ScrollDriver.WHEEL, null, null, 1000, 1000, SCROLL_ROUNDS);

    private final PlatformRules rules = new PlatformRules();
    private final GalleryReader galleries = new GalleryReader(rules);
    private final Browsers browsers =
            new Browsers(new Launch("", true, 512), new AttachedChrome(address -> false), Clock.systemUTC());
    private final BodyStore store;
    private final Readers readers;

    NaiveCollector(Path folder) {
        store = new FolderStore(folder);
        readers = new Readers(store, galleries, new FeedReader(galleries, rules), new DetailReader(rules));
    }

    List<Finding.Picture> collect(WebUrl seed, int limit) {
        var clock = new OneClock(store);
        List<Finding.Picture> saved = new ArrayList<>();
        for (WebUrl next = seed; next != null && saved.size() < limit; ) {
            Document page = clock.get(next, null, Tier.CRAWL);
            var gallery = (Finding.Gallery) readers.read(new Reading.Gallery(null, RECIPE.minPx(), null), page);
            List<Candidate> candidates = gallery.candidates();
            if (candidates.isEmpty() && gallery.scripted()) {
                render(clock, page, new RenderOrder.Scroll(RECIPE, Integer.MAX_VALUE));
                candidates = clock.reported(Found.Sighted.class)
                        .flatMap(sighted -> sighted.candidates().stream())
                        .toList();
            }
            List<Candidate> wanted =
                    candidates.stream().limit(limit - saved.size()).toList();
            List<WebUrl> toClick = wanted.stream()
                    .filter(candidate -> candidate.detail() == null && candidate.clickable())
                    .map(Candidate::shown)
                    .toList();
            if (!toClick.isEmpty()) render(clock, page, new RenderOrder.Click(RECIPE, toClick));
            wanted.forEach(candidate -> original(clock, page, candidate).ifPresent(saved::add));
            next = gallery.next();
        }
        return saved;
    }

    private Optional<Finding.Picture> original(OneClock clock, Document page, Candidate candidate) {
        var reading = new Reading.Original(candidate.shown(), null, null);
        List<Source> sources = new ArrayList<>();
        if (candidate.detail() != null
                && readers.read(reading, clock.get(candidate.detail(), page.url(), Tier.DETAIL))
                        instanceof Finding.Detail detail) {
            sources.addAll(detail.sources());
        }
        clock.reported(Found.Clicked.class)
                .filter(click -> click.shown().equals(candidate.shown()))
                .forEach(click -> sources.addAll(click.revealed().sources()));
        sources.addAll(candidate.better());
        for (WebUrl url : Stream.concat(sources.stream().map(Source::url), Stream.of(candidate.shown()))
                .distinct()
                .toList()) {
            if (readers.read(reading, clock.get(url, page.url(), Tier.FILE)) instanceof Finding.Picture picture
                    && picture.longerSide() >= RECIPE.thumbSuspectPx()) {
                return Optional.of(picture);
            }
        }
        return Optional.empty();
    }

    private void render(OneClock clock, Document page, RenderOrder.Goal goal) {
        var terms = new Terms("naive", 1, page.url(), Pace.DEFAULT, ZoneOffset.UTC, 0, true, Instant.EPOCH);
        var order = new RenderOrder(new Ticket(1, 1), terms, page, goal);
        var goals = new Goals(clock, store, readers, galleries, rules, Clock.systemUTC());
        try (var traffic = new Traffic(order, clock, store, Clock.systemUTC())) {
            browsers.with(null, browser -> {
                try (Tab tab = Tab.open(
                        browser,
                        browsers.proxy(),
                        traffic,
                        new Tab.Limits(Duration.ofMinutes(3), Duration.ofSeconds(30)))) {
                    return goals.pursue(order, tab, Instant.now());
                }
            });
        }
    }

    @Override
    public void close() throws IOException {
        browsers.close();
    }
}
