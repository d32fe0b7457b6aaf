package dev.amble.e2e.ops;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.sun.net.httpserver.HttpServer;
import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The dashboard in a real browser. */
class DashboardTest {
    private static final String SCRIPT = "<script>document.documentElement.setAttribute('data-ran', 'yes')</script>";

    private static Playwright playwright;
    private static Browser browser;

    private final Installation amble = Installation.shared();
    private final String home = amble.endpoints().api().resolve("/").toString();
    private final List<String> errors = new ArrayList<>();
    private Page page;

    @BeforeAll
    static void launch() {
        Optional<Path> chromium = dev.amble.reveal.browser.chromium.Installation.find("");
        assumeTrue(chromium.isPresent(), "Chromium is not installed");
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium.get())
                        .setArgs(List.of(
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-sync",
                                "--disable-quic",
                                "--no-first-run",
                                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost")));
        PlaywrightAssertions.setDefaultAssertionTimeout(Installation.PATIENCE.toMillis());
    }

    @AfterAll
    static void quit() {
        if (playwright != null) playwright.close();
    }

    @BeforeEach
    void signIn() {
        page = browser.newContext().newPage();
        page.setDefaultTimeout(Installation.PATIENCE.toMillis());
        page.onPageError(errors::add);
        page.onDialog(Dialog::accept);
        page.navigate(amble.endpoints().dashboard().toString());
        assertThat(page).hasURL(home);
    }

    @AfterEach
    void leave() {
        page.context().close();
        assertThat(errors).isEmpty();
    }

    @Test
    void aRunThatIsStartedFillsItsContactSheetAndIsDownloaded() throws IOException {
        try (Site site = Site.start().gallery(3)) {
            start(site, "images");

            assertThat(page.locator("#title .state")).hasText("complete");
            assertThat(page.locator("#sheet li b")).hasText(new String[] {"1200 × 800", "1200 × 800", "1200 × 800"});
            page.locator("#sheet img").first().scrollIntoViewIfNeeded();
            assertThat(page.locator("#sheet img").first()).hasJSProperty("naturalWidth", 1200);
            assertThat(page.locator("#timeline .lane g")).hasCount(site.visits().size());
            assertThat(unzipped(page.waitForDownload(page.getByText("Download zip")::click)
                            .path()))
                    .hasSize(4)
                    .hasEntrySatisfying(
                            "manifest.jsonl", manifest -> assertThat(manifest).hasLineCount(3));
            assertThat(page.waitForDownload(page.getByLabel("Download Picture 2")::click)
                            .suggestedFilename())
                    .endsWith(".jpg");

            page.setViewportSize(320, 740);
            for (String path : List.of(
                    page.url(), home, home + "hosts", home + "hosts/" + site.host(), home + "jobs", home + "alerts")) {
                assertThat(page.navigate(path).status()).as(path).isEqualTo(200);
                assertThat(page.evaluate("document.documentElement.scrollWidth"))
                        .as(path)
                        .isEqualTo(320);
            }
        }
    }

    @Test
    void aListBecomesANightlyJobAndASpreadsheet() throws IOException {
        String rows = IntStream.of(6, 5, 4, 3, 2, 1)
                .mapToObj("<tr><td>공지 제목 %d번입니다<td>2026-03-0%1$d<td>%1$d0"::formatted)
                .collect(Collectors.joining());
        try (Site site = Site.start().page("/", "<table><tr><th>제목<th>날짜<th>조회</tr>" + rows + "</table>")) {
            page.locator("[name=seeds]").fill(site.url("/"));
            page.locator("[value=records]").check();
            button("Start").click();
            page.getByLabel("Name of the field title").fill("제목");
            page.getByLabel("Drop views").click();
            assertThat(page.getByLabel("Name of the field views")).hasCount(0);
            page.locator("[name=name]").fill("공지 " + site.host());
            page.locator("[name=schedule]").fill("every night at 11");
            button("Save and run now").click();

            assertThat(page.locator("#title")).containsText("every day at 23:00");
            assertThat(page.locator("#items tbody tr")).hasCount(6);
            page.locator("th a:text-is('제목')").click();
            assertThat(page.locator("#items td:text('공지')").first()).hasText("공지 제목 1번입니다");
            assertThat(unzipped(page.waitForDownload(page.getByText("Download spreadsheet")::click)
                                    .path())
                            .get("xl/sheet1.xml"))
                    .contains(">제목<", "공지 제목 6번입니다")
                    .doesNotContain("views");

            page.locator("#more summary").click();
            button("Remove the job").click();
            assertThat(page).hasURL(home + "jobs");
        }
    }

    @Test
    void aPageKeepsTheCharsetThatItsHeaderNamed() {
        try (Site site = Site.start().file("/", Response.of("text/html; charset=utf-8", "<p>한글로 쓴 글"))) {
            visit("{\"kind\": \"pages\", \"depth\": 0, \"multiplier\": 0.5, \"seeds\": [\"" + site.url("/") + "\"]}");

            page.navigate(home + page.locator("#pages .name").getAttribute("href"));

            assertThat(page.locator("p")).hasText("한글로 쓴 글");
        }
    }

    @Test
    void aRunIsPausedResumedAndCancelled() {
        try (Site site = Site.start().pages(500)) {
            start(site, "pages");

            for (var step : List.of(
                    Map.entry("Pause", "paused"), Map.entry("Resume", "running"), Map.entry("Cancel", "cancelled"))) {
                button(step.getKey()).click();
                assertThat(page.locator("#title .state")).hasText(step.getValue());
            }
        }
    }

    @Test
    void aMistakeIsNamedAndWhatWasTypedIsKept() {
        String job = "kind: pages\nlimt: 3\n# </textarea> 한글";
        page.getByText("Or paste a whole job").click();
        page.locator("textarea[name=job]").fill(job);
        button("Run this job").click();

        assertThat(page.locator("[role=alert]")).containsText("limt");
        assertThat(page.locator("textarea[name=job]")).hasValue(job);
    }

    @Test
    void whatWasCrawledNeitherRunsNorLoads() {
        try (Site site = Site.start()) {
            String svg = "<svg xmlns='http://www.w3.org/2000/svg' width='1200' height='1200'>" + SCRIPT
                    + "<circle r='600'/></svg>";
            site.page(
                            "/",
                            "<title>&lt;img src=x onerror=alert(1)></title>" + SCRIPT
                                    + "<link rel=stylesheet media=print href='" + site.url("/beacon")
                                    + "'><main><img src=/drawing.svg></main>")
                    .file("/drawing.svg", Response.of("image/svg+xml", svg));
            String seeds = "\"seeds\": [\"" + site.url("/") + "\"], \"multiplier\": 0.5, \"render\": \"never\"";

            visit("{\"kind\": \"pages\", \"depth\": 0, " + seeds + "}");
            assertThat(page.locator("#pages .name")).hasText("<img src=x onerror=alert(1)>");
            assertInert(page.locator("#pages .name"));
            visit("{\"kind\": \"images\", " + seeds + "}");
            assertInert(page.locator("#sheet .picture"));
            visit(
                    "{\"kind\": \"records\", \"list\": {\"item\": \"tr\"}, \"key\": \"a\", \"fields\": {\"a\": {\"select\": \"td\"}}, "
                            + seeds + "}");
            assertInert(page.getByText("See the page"));

            assertThat(site.requested()).doesNotContain("/beacon");
        }
    }

    @Test
    void aPageOnAnotherPortCannotDriveIt() throws IOException {
        var cookie = new AtomicReference<String>();
        HttpServer neighbour =
                HttpServer.create(new InetSocketAddress(amble.endpoints().api().getHost(), 0), 0);
        try (Site site = Site.start().pages(1)) {
            byte[] html = """
                    <!doctype html><iframe src="%s"></iframe>
                    <form method=post action="%1$sstart"><input name=seeds value="%2$s"><button>Go</button></form>""".formatted(home, site.url("/")).getBytes(UTF_8);
            neighbour.createContext("/", exchange -> {
                cookie.set(exchange.getRequestHeaders().getFirst("Cookie"));
                exchange.sendResponseHeaders(200, html.length);
                try (OutputStream body = exchange.getResponseBody()) {
                    body.write(html);
                }
            });
            neighbour.start();

            page.navigate("http://" + amble.endpoints().api().getHost() + ":"
                    + neighbour.getAddress().getPort());
            page.evaluate(
                    "([api, body]) => fetch(api, {method: 'POST', mode: 'no-cors', credentials: 'include', body}).catch(() => {})",
                    List.of(home + "api/runs", site.url("/")));
            assertThat(page.frames().get(1).title()).doesNotContain("Amble");
            assertThat(page.waitForResponse(home + "start", button("Go")::click).status())
                    .isEqualTo(403);

            assertThat(cookie.get())
                    .startsWith("amble-")
                    .doesNotContain(amble.endpoints().token());
            assertThat(amble.sql()
                            .sql("select from unit where host = ?")
                            .param(site.host())
                            .query()
                            .listOfRows())
                    .isEmpty();
        } finally {
            neighbour.stop(0);
        }
    }

    private void start(Site site, String kind) {
        page.locator("[name=seeds]").fill(site.url("/"));
        page.locator("[name=kind][value=" + kind + "]").check();
        page.getByLabel("Limit").fill("400");
        button("Start").click();
        page.waitForURL("**/runs/*");
    }

    private void visit(String job) {
        String run = amble.api().post("/api/runs", job).as(RunSummary.class).run();
        page.navigate(home + "runs/" + amble.awaitVerdict(run).run());
    }

    private void assertInert(Locator link) {
        assertThat(page.navigate(home + link.getAttribute("href")).status()).isEqualTo(200);
        assertThat(
                        page.evaluate(
                                "[origin, document.querySelectorAll('script').length, document.documentElement.hasAttribute('data-ran')]"))
                .isEqualTo(List.of("null", 1, false));
    }

    private static Map<String, String> unzipped(Path archive) throws IOException {
        Map<String, String> files = new HashMap<>();
        try (var zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    private Locator button(String text) {
        return page.locator("button:text-is('" + text + "')");
    }
}
