package dev.amble.reveal.browser.tab;

import dev.amble.common.Internal;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.ActingLinks;
import dev.amble.reveal.browser.cdp.BrowserException;
import dev.amble.reveal.browser.cdp.CallRefusedException;
import dev.amble.reveal.browser.cdp.Session;
import dev.amble.reveal.browser.chromium.DeadProxy;
import dev.amble.reveal.browser.traffic.Activity;
import dev.amble.reveal.browser.traffic.Traffic;
import dev.amble.reveal.html.Html;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** One page in its own browser context: no cookies, no storage, and no network except through its {@link Traffic}. */
public final class Tab implements AutoCloseable {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 900;
    private static final int TRIES_WHILE_NAVIGATING = 8;

    private final Session browser;
    private final String context;
    private final String topFrame;
    private final Session session;
    private final TargetAttacher targets;
    private final Traffic traffic;
    private final Limits limits;
    private final long openedAt = System.nanoTime();

    /**
     * @param render how long the page may be worked on
     * @param hang how long its scripts may keep it from answering
     */
    public record Limits(Duration render, Duration hang) {}

    private Tab(Session browser, String context, Traffic traffic, Limits limits) {
        this.browser = browser;
        this.context = context;
        this.traffic = traffic;
        this.limits = limits;
        this.topFrame = browser.call("Target.createTarget", Map.of("url", "about:blank", "browserContextId", context))
                .path("targetId")
                .asString();
        this.session =
                browser.child(browser.call("Target.attachToTarget", Map.of("targetId", topFrame, "flatten", true))
                        .path("sessionId")
                        .asString());
        this.targets = new TargetAttacher(traffic, topFrame);
    }

    /** The dead proxy is set on this context only, so an attached Chrome's other tabs keep their network. */
    public static Tab open(Session browser, DeadProxy proxy, Traffic traffic, Limits limits) {
        String context = browser.call(
                        "Target.createBrowserContext",
                        Map.of(
                                "disposeOnDetach",
                                true,
                                "proxyServer",
                                proxy.address(),
                                "proxyBypassList",
                                DeadProxy.NO_BYPASS))
                .path("browserContextId")
                .asString();
        browser.tell("Browser.setDownloadBehavior", Map.of("behavior", "deny", "browserContextId", context));
        return new Tab(browser, context, traffic, limits);
    }

    /** Returns when the document has been parsed and its deferred scripts have run, or time is up. */
    public void load(WebUrl url) {
        CompletableFuture<JsonNode> intercepting = targets.adoptTab(session);
        session.tell(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", WIDTH, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
        session.tell("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        // Calls are answered in order. Wait for the last: settings still pending would be lost on navigation.
        await(session.ask(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", "reduce")))));
        await(intercepting);
        String error = await(session.ask("Page.navigate", Map.of("url", url)))
                .path("errorText")
                .asString("");
        if (!error.isEmpty()) throw BrowserException.hopeless("the browser cannot show the page: " + error);
        session.tell("Animation.setPlaybackRate", Map.of("playbackRate", 20));
        while (!ask(Boolean.class, "loaded") && !outOfTime()) {
            awaitTraffic(Duration.ofSeconds(1));
        }
    }

    /** Calls a function of Amble's page scripts, and waits for its promise. */
    public <T> T ask(Class<T> answer, String function, Object... arguments) {
        return find(answer, function, arguments).orElseThrow();
    }

    /** The same, for a function that may give null. */
    public <T> Optional<T> find(Class<T> answer, String function, Object... arguments) {
        for (int tries = 1; ; tries++) {
            try {
                JsonNode value = valueOf(await(evaluate(function, arguments)));
                return value.isNull() || value.isMissingNode()
                        ? Optional.empty()
                        : Optional.of(Json.MAPPER.treeToValue(value, answer));
            } catch (CallRefusedException e) {
                if (tries == TRIES_WHILE_NAVIGATING) throw BrowserException.hopeless("the page never comes to rest");
            }
        }
    }

    /** Whether all the links and buttons that the page function describes are safe to click. */
    @Internal
    public boolean mayPress(String function) {
        return traffic.acting().mayPress(List.of(ask(ActingLinks.Control[].class, function)));
    }

    public void run(String function, Object... arguments) {
        find(JsonNode.class, function, arguments);
    }

    /**
     * Waits up to {@code most} for the page to change or make a request, and returns whether it did. Returns early if
     * the page has no timer or other pending work.
     */
    public boolean stirs(Duration most) {
        return untilTraffic("awaitChange", most);
    }

    /** Lets the page act on what has just happened, up to the next request that it makes. */
    public void settle() {
        untilTraffic("settle", Duration.ofMillis(500));
    }

    private boolean untilTraffic(String function, Duration most) {
        CompletableFuture<Boolean> change = activity().nextChange();
        if (activity().pending()) return true;
        CompletableFuture<Boolean> stirred = evaluate(function, most.toMillis())
                .thenApply(result -> valueOf(result).asBoolean(true))
                .exceptionallyCompose(fault -> fault.getCause() instanceof CallRefusedException
                        ? CompletableFuture.completedFuture(true)
                        : CompletableFuture.failedFuture(fault));
        return await(stirred.applyToEither(change, Function.identity())) || change.isDone();
    }

    /** Waits up to {@code most} for a pending request to end or another to start. */
    public void awaitTraffic(Duration most) {
        CompletableFuture<Boolean> change = activity().nextChange();
        if (activity().pending()) Session.within(most, traffic.unlessEnded(change));
    }

    public Traffic traffic() {
        return traffic;
    }

    public Activity activity() {
        return traffic.activity();
    }

    /** The time since the tab was opened, by the monotonic clock. */
    public Duration age() {
        return Duration.ofNanos(System.nanoTime() - openedAt);
    }

    public boolean outOfTime() {
        return age().compareTo(limits.render()) > 0;
    }

    /** Chrome also disposes of the context when the connection ends. */
    @Override
    public void close() {
        targets.forget();
        Session.within(
                Duration.ofSeconds(2),
                browser.ask("Target.disposeBrowserContext", Map.of("browserContextId", context))
                        .handle((done, fault) -> true));
    }

    void input(String method, Map<String, ?> params) {
        await(session.ask(method, params));
    }

    private CompletableFuture<JsonNode> evaluate(String function, Object... arguments) {
        String call = "amble.%s(...%s)".formatted(function, Json.write(arguments));
        // If the world already exists in the current document, this only looks it up.
        return session.ask("Page.createIsolatedWorld", Map.of("frameId", topFrame, "worldName", PageScripts.WORLD))
                .thenCompose(world -> session.ask(
                        "Runtime.evaluate",
                        Map.of(
                                "expression",
                                call,
                                "contextId",
                                world.path("executionContextId"),
                                "awaitPromise",
                                true,
                                "returnByValue",
                                true)));
    }

    private static JsonNode valueOf(JsonNode evaluation) {
        if (evaluation.has("exceptionDetails")) {
            String thrown = evaluation
                    .at("/exceptionDetails/exception/description")
                    .asString("")
                    .lines()
                    .findFirst()
                    .orElse("");
            throw BrowserException.hopeless("the page cannot be examined: " + Html.caption(thrown));
        }
        return evaluation.at("/result/value");
    }

    /** A page that waits for a request of its own, as a navigation or a synchronous script does, is not hung. */
    private <T> T await(CompletableFuture<T> answer) {
        CompletableFuture<T> ended = traffic.unlessEnded(answer);
        while (true) {
            boolean excused = activity().pending();
            Optional<T> result = Session.within(limits.hang(), ended);
            if (result.isPresent()) return result.get();
            if (outOfTime() || !(excused || activity().pending())) {
                throw BrowserException.hopeless(
                        "the page's scripts hung for " + limits.hang().toSeconds() + " s");
            }
        }
    }
}
