package dev.amble.frontier.kind.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import dev.amble.common.message.ShortText;
import dev.amble.frontier.policy.Answers;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.InMemoryRing;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Purpose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PagesPolicyTest {
    private static final Map<String, String> LINKS = Map.of(
            "/", "/a /b /private/x https://other.example/",
            "/a", "/ /b /a/1",
            "/b", "/gone",
            "/a/1", "/a",
            "/private/x", "/",
            "/unlinked", "/",
            "https://other.example/", "/");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                          | / /a /b /private/x /a/1                        | /gone | the site has no more pages
            depth: 0                    | /                                              |       | no page is left within the depth
            depth: 1                    | / /a /b /private/x                             |       | no page is left within the depth
            limit: 2                    | / /a                                           |       | the limit was met
            exclude: [private, gone]    | / /a /b /a/1                                   |       | the site has no more pages
            include: [/a]               | / /a /a/1                                      |       | the site has no more pages
            allowHost: [other.example]  | / /a /b /private/x https://other.example/ /a/1 | /gone | the site has no more pages
            """)
    void savesThePagesInScopeBreadthFirst(String setting, String saved, String skipped, String stop) {
        var ring = ring(setting).crawl(site(LINKS));
        assertThat(ring.savedPaths()).isEqualTo(Answers.words(saved));
        assertThat(ring.skippedPaths()).isEqualTo(Answers.words(skipped));
        assertThat(ring.stopReason).isEqualTo(stop);
    }

    @ParameterizedTest
    @CsvSource({"'', true", "depth: 9, false", "limit: 3, false"})
    void readsTheSitemapOnlyWithoutADepthAndWhileTheLimitNeedsIt(String setting, boolean read) {
        var ring = ring(setting)
                .crawl(errand -> errand.purpose() instanceof Purpose.Sitemap
                        ? Answers.read(errand, new Finding.Sitemap(Answers.urls("/unlinked", "/a"), List.of()))
                        : site(LINKS).answer(errand));
        assertThat(ring.requestedPaths().contains("/sitemap.xml")).isEqualTo(read);
        assertThat(ring.savedPaths().contains("/unlinked")).isEqualTo(read);
    }

    @Test
    void aSitemapIndexMayNotLeadToAnotherSite() {
        var ring = ring("").crawl(errand -> errand.purpose() instanceof Purpose.Sitemap
                ? Answers.read(errand, new Finding.Sitemap(List.of(), Answers.urls("https://other.example/map.xml")))
                : site(Map.of("/", "/")).answer(errand));
        assertThat(ring.skippedPaths()).containsExactly("https://other.example/map.xml");
    }

    @ParameterizedTest
    @CsvSource({"'', 1, no page is left but behind nofollow", "ignoreRobotsTags: true, 2, the site has no more pages"})
    void nofollowKeepsLinksFromBeingFollowed(String setting, int saved, String stop) {
        var ring = ring(setting)
                .crawl(errand -> Answers.read(
                        errand,
                        Answers.document(errand.url(), "page", "nofollow"),
                        new Finding.Page("", Answers.urls("/a"), false)));
        assertThat(ring.items).hasSize(saved);
        assertThat(ring.stopReason).isEqualTo(stop);
    }

    @Test
    void anUnchangedPageIsCountedAndItsLinksAreFollowed() {
        var ring = ring("depth: 1").crawl(errand -> {
            var read = (Event.Read) site(LINKS).answer(errand).get(0);
            return List.of(new Event.Read(errand, read.read(), read.read().document()));
        });
        assertThat(ring.items).isEmpty();
        assertThat(ring.tally.unchanged).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                 | https://other.example/ | link.host
            depth: 1           | /a/1                   | link.depth
            exclude: [private] | /private/x             | link.excluded
            """)
    void aLinkThatIsNotFollowedIsRecordedWithItsRule(String setting, String link, String rule) {
        assertThat(ring(setting).crawl(site(LINKS)).leftOut).containsEntry(link, rule);
    }

    @ParameterizedTest
    @CsvSource({
        "path, /docs/, /docs/a/b, true",
        "path, /docs, /docs/a, true",
        "path, /docs/intro.html, /docs/next.html, true",
        "path, /docs/, /docs-old/a, false",
        "host, /docs/, /blog, true",
        "host, /, https://shop.example.com/, false",
        "domain, /, https://shop.example.com/, true",
        "domain, /, https://other.example/, false"
    })
    void theScopeIsTheSeedsFolderHostOrDomain(String scope, String seed, String link, boolean followed) {
        var unit = new UnitFacts(
                ring("scope: " + scope).plan(), Answers.url(seed), InMemoryRing.NOW, null, List.of(), false);
        assertThat(new PagesState().inScope(unit, Answers.url(link))).isEqualTo(followed);
    }

    @Test
    void aMissingSitemapIsLookedForUnderItsOtherUsualName() {
        assertThat(ring("").crawl(site(LINKS)).requestedPaths())
                .filteredOn(path -> path.contains("sitemap"))
                .containsExactly("/sitemap.xml", "/sitemap_index.xml");
    }

    @ParameterizedTest
    @CsvSource({"true, / /c", "false, / /a /b /c /d"})
    void shortPagesThatRepeatAreComparedWithAnAddressThatCannotExist(boolean sameAsUnknown, String saved) {
        var ring = ring("depth: 1").crawl(errand -> {
            String path = errand.url().path();
            if (path.equals("/")) return site(Map.of("/", "/a /b /c /d")).answer(errand);
            if (path.length() > 2 && !sameAsUnknown) return Answers.status(errand, 404);
            return Answers.read(
                    errand,
                    new Finding.Page(
                            "",
                            List.of(),
                            false,
                            null,
                            null,
                            new ShortText(path.equals("/c") ? 1 : 2, false),
                            false,
                            null,
                            null));
        });
        assertThat(ring.savedPaths()).isEqualTo(Answers.words(saved));
        assertThat(ring.requestedPaths()).filteredOn(path -> path.length() > 2).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"render: auto, /found, 7, 3", "render: auto, , 3, 6", "'', /found, 0, 6"})
    void controlsThatCallScriptsArePressedWhileThatGivesLinks(String setting, String found, int renders, int leftOut) {
        var ring = ring(setting).crawl(errand -> {
            if (errand.purpose() instanceof Purpose.Sitemap) return Answers.status(errand, 404);
            boolean search = errand.purpose() instanceof Purpose.FindLinks;
            boolean fruitful = found != null && errand.url().path().matches("/[abc]?");
            String[] links = search ? (fruitful ? new String[] {found} : new String[0]) : "/a /b /c /d /e".split(" ");
            return Answers.read(
                    errand, new Finding.Page("", Answers.urls(links), true, null, null, null, !search, null, null));
        });

        assertThat(ring.requested)
                .filteredOn(errand -> errand.purpose() instanceof Purpose.FindLinks)
                .hasSize(renders);
        assertThat(ring.savedPaths().contains("/found")).isEqualTo(renders == 7);
        assertThat(ring.leftOut.values()).hasSize(leftOut).containsOnly("link.script");
    }

    @Test
    void aSitemapThatIsCutShortIsNoted() {
        var ring = ring("").crawl(errand -> errand.purpose() instanceof Purpose.Sitemap
                ? Answers.read(errand, new Finding.Sitemap(Answers.urls("/a"), List.of(), true))
                : site(LINKS).answer(errand));

        assertThat(ring.notes).singleElement().asString().contains("/sitemap.xml is cut short");
    }

    @Test
    void aRetryFetchesWhatFailed() {
        var ring = ring("").crawl(errand -> Answers.status(errand, 503));
        assertThat(ring.stopReason).isEqualTo("the seed could not be read");
        assertThat(ring.retry().crawl(site(LINKS)).items).hasSize(5);
    }

    @Property(tries = 60, seed = "13")
    void anyOrderAndRepetitionSavesEachLinkedPageOnce(@ForAll long seed) {
        var random = new Random(seed);
        List<String> pages = IntStream.range(0, 1 + random.nextInt(25))
                .mapToObj(n -> n == 0 ? "/" : "/" + (char) ('a' + n))
                .toList();
        Map<String, String> links = new HashMap<>();
        for (int n = 0; n < pages.size(); n++) {
            links.put(pages.get(n), pages.get(random.nextInt(pages.size())));
            if (n > 0) links.merge(pages.get(random.nextInt(n)), " " + pages.get(n), String::concat);
        }
        int limit = 1 + random.nextInt(40);

        var ring = ring("limit: " + limit).crawl(site(links), random);

        assertThat(ring.savedPaths()).doesNotHaveDuplicates().isSubsetOf(pages).hasSize(Math.min(limit, pages.size()));
        assertThat(ring.requestedPaths()).doesNotHaveDuplicates();
    }

    private static InMemoryRing<PagesState> ring(String setting) {
        String job = "kind: pages\nseeds: [https://example.com/]\n" + setting;
        return new InMemoryRing<>(new PagesPolicy(), job, ring -> KindStore.NONE);
    }

    private static InMemoryRing.Site site(Map<String, String> links) {
        return errand -> {
            String linked = links.get(Answers.path(errand.url()));
            return linked == null
                    ? Answers.status(errand, 404)
                    : Answers.read(errand, new Finding.Page("", Answers.urls(linked.split(" ")), false));
        };
    }
}
