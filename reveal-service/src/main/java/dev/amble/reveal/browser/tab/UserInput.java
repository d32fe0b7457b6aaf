package dev.amble.reveal.browser.tab;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Map;

/** Simulated mouse and keyboard input, which reaches the page as trusted events. */
@Internal
public record UserInput(Tab tab) {
    private static final String MOUSE = "Input.dispatchMouseEvent";

    /** A place in the viewport, in CSS pixels. */
    public record Point(double x, double y) {}

    public void moveTo(Point at) {
        tab.input(MOUSE, Map.of("type", "mouseMoved", "x", at.x(), "y", at.y()));
    }

    public void click(Point at) {
        for (String type : List.of("mousePressed", "mouseReleased")) {
            tab.input(MOUSE, Map.of("type", type, "x", at.x(), "y", at.y(), "button", "left", "clickCount", 1));
        }
    }

    public void wheel(Point at, double right, double down) {
        tab.input(MOUSE, Map.of("type", "mouseWheel", "x", at.x(), "y", at.y(), "deltaX", right, "deltaY", down));
    }

    public void escape() {
        for (String type : List.of("rawKeyDown", "keyUp")) {
            tab.input(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", "Escape", "code", "Escape", "windowsVirtualKeyCode", 27));
        }
    }
}
