package dev.amble.reveal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.FolderStore;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.chromium.AttachedChrome;
import dev.amble.reveal.browser.chromium.Browsers;
import dev.amble.reveal.browser.chromium.Installation;
import dev.amble.reveal.browser.chromium.Launch;
import dev.amble.reveal.browser.goal.Goals;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.detail.DetailReader;
import dev.amble.reveal.gallery.FeedReader;
import dev.amble.reveal.gallery.GalleryReader;
import dev.amble.reveal.read.Readers;
import dev.amble.reveal.rules.PlatformRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.FileSystemUtils;

/** Renders a {@link Site}'s pages in the machine's Chromium, which all the tests share. */
final class BrowserFixture implements BeforeEachCallback {
    static final Tab.Limits PATIENT = new Tab.Limits(Duration.ofMinutes(1), Duration.ofSeconds(30));

    private Shared shared;
    private Site site;

    @Override
    public void beforeEach(ExtensionContext test) {
        assumeTrue(Installation.find("").isPresent(), "Chromium is not installed");
        shared = test.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).getOrComputeIfAbsent(Shared.class);
        site = new Site(shared.store);
    }

    Site site() {
        return site;
    }

    static String page(String name) {
        try {
            return new ClassPathResource(name + ".html", BrowserFixture.class).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Recipe.Images recipe(Recipe.ScrollDriver driver, String cdp, int roundCap) {
        return new Recipe.Images(Recipe.Render.AUTO, 200, 1000, driver, cdp, null, 1000, 1000, roundCap);
    }

    static Recipe.Images recipe() {
        return recipe(Recipe.ScrollDriver.WHEEL, null, 100);
    }

    static Browsers browsers(String program) {
        return new Browsers(
                new Launch(program, true, 128),
                new AttachedChrome(address -> address.isLoopbackAddress()),
                Clock.systemUTC());
    }

    Outcome render(String html, RenderOrder.Goal goal) {
        return render(html.getBytes(UTF_8), goal, shared.browsers, PATIENT);
    }

    Outcome render(String html, RenderOrder.Goal goal, Tab.Limits limits) {
        return render(html.getBytes(UTF_8), goal, shared.browsers, limits);
    }

    Outcome render(byte[] html, RenderOrder.Goal goal) {
        return render(html, goal, shared.browsers, PATIENT);
    }

    /** Checks on the way that the order ends in exactly one final word. */
    Outcome render(byte[] html, RenderOrder.Goal goal, Browsers browsers, Tab.Limits limits) {
        WebUrl url = WebUrl.of(Site.ORIGIN + "/gallery/");
        var terms = new Terms("run", 1, url, Pace.DEFAULT, ZoneOffset.UTC, 0, false, Instant.EPOCH);
        var page = new Document(url, site.put(html), "text/html", null, null);
        var readers = shared.readers;
        var goals = new Goals(
                site,
                shared.store,
                readers.getBean(Readers.class),
                readers.getBean(GalleryReader.class),
                readers.getBean(PlatformRules.class),
                Clock.systemUTC());
        int earlier = site.reported(Found.Ended.class).size();
        new Renderer(browsers, goals, limits).render(new RenderOrder(new Ticket(1, 1), terms, page, goal));
        assertThat(site.reported(Found.Ended.class)).hasSize(earlier + 1);
        return site.reported(Found.Ended.class).get(earlier).outcome();
    }

    static <T extends Finding> T finding(Outcome outcome, Class<T> type) {
        assertThat(outcome).isInstanceOf(Outcome.Read.class);
        return type.cast(((Outcome.Read) outcome).finding());
    }

    String text(Outcome outcome) throws IOException {
        assertThat(outcome).isInstanceOf(Outcome.Read.class);
        try (InputStream body =
                shared.store.open(((Outcome.Read) outcome).document().body())) {
            return new String(body.readAllBytes(), UTF_8);
        }
    }

    static final class Shared implements AutoCloseable {
        private final Path folder = Files.createTempDirectory("amble-browser-test");
        private final BodyStore store = new FolderStore(folder);
        private final Browsers browsers = browsers("");
        private final AnnotationConfigApplicationContext readers = new AnnotationConfigApplicationContext();

        /** Only the readers are made, and nothing that needs Kafka. */
        Shared() throws IOException {
            readers.registerBean(BodyStore.class, () -> store);
            readers.registerBean(Clock.class, Clock::systemUTC);
            readers.register(
                    Readers.class, GalleryReader.class, FeedReader.class, DetailReader.class, PlatformRules.class);
            readers.refresh();
        }

        @Override
        public void close() throws IOException {
            browsers.close();
            readers.close();
            FileSystemUtils.deleteRecursively(folder);
        }
    }
}
