package dev.amble.reveal.browser.tab;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.cdp.BrowserException;
import dev.amble.reveal.browser.cdp.Session;
import dev.amble.reveal.browser.traffic.Traffic;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** Attaches to a tab and to its out-of-process frames and workers, and sets up interception before they run. */
final class TargetAttacher {
    private final Set<Session> sessions = ConcurrentHashMap.newKeySet();
    private final Traffic traffic;
    private final String topFrame;

    TargetAttacher(Traffic traffic, String topFrame) {
        this.traffic = traffic;
        this.topFrame = topFrame;
    }

    /** Completes once every request of the tab is intercepted. */
    CompletableFuture<JsonNode> adoptTab(Session tab) {
        return adopt(tab, true, () -> traffic.end(BrowserException.crashed("the page crashed the browser's tab")));
    }

    void forget() {
        sessions.forEach(Session::forget);
    }

    private CompletableFuture<JsonNode> adopt(Session session, boolean showsPages, Runnable crashed) {
        sessions.add(session);
        session.listen((method, event) -> handle(session, method, event, crashed));
        session.tell(
                "Target.setAutoAttach", Map.of("autoAttach", true, "waitForDebuggerOnStart", true, "flatten", true));
        if (showsPages) {
            session.tell("Inspector.enable", Map.of());
            session.tell("Page.enable", Map.of());
            session.tell("Page.addScriptToEvaluateOnNewDocument", Map.of("source", PageScripts.IN_PAGES_WORLD));
            session.tell(
                    "Page.addScriptToEvaluateOnNewDocument",
                    Map.of("source", PageScripts.IN_OWN_WORLD, "worldName", PageScripts.WORLD));
        }
        return session.ask("Fetch.enable", Map.of());
    }

    private void handle(Session session, String method, JsonNode event, Runnable crashed) {
        switch (method) {
            case "Fetch.requestPaused" -> traffic.intercept(session, event, topFrame);
            // Dismissing "Leave this page?" would cancel a navigation before its address could be recorded.
            case "Page.javascriptDialogOpening" ->
                session.tell(
                        "Page.handleJavaScriptDialog",
                        Map.of("accept", event.path("type").asString("").equals("beforeunload")));
            case "Page.windowOpen" ->
                WebUrl.parse(event.path("url").asString()).ifPresent(traffic.activity()::heldBack);
            case "Inspector.targetCrashed", "Inspector.detached" -> crashed.run();
            case "Target.attachedToTarget" ->
                adoptChild(
                        session.child(event.path("sessionId").asString()),
                        event.at("/targetInfo/type").asString());
            case "Target.detachedFromTarget" -> {
                Session child = session.child(event.path("sessionId").asString());
                sessions.remove(child);
                child.forget();
            }
            default -> {}
        }
    }

    /** A worker refuses {@code Fetch.enable}: its requests are intercepted as those of the frame that made it. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void adoptChild(Session child, String type) {
        adopt(child, type.equals("iframe"), () -> {})
                .whenComplete((done, fault) -> child.tell("Runtime.runIfWaitingForDebugger", Map.of()));
    }
}
