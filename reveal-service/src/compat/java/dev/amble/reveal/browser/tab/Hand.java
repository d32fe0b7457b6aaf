package dev.amble.reveal.browser.tab;

/**
 * @deprecated Renamed to {@link UserInput}.
 */
@Deprecated
public record Hand(Tab tab) {
    public record Point(double x, double y) {}

    public void moveTo(Point at) {
        new UserInput(tab).moveTo(renamed(at));
    }

    public void click(Point at) {
        new UserInput(tab).click(renamed(at));
    }

    public void wheel(Point at, double right, double down) {
        new UserInput(tab).wheel(renamed(at), right, down);
    }

    public void escape() {
        new UserInput(tab).escape();
    }

    private static UserInput.Point renamed(Point at) {
        return new UserInput.Point(at.x(), at.y());
    }
}
