package dev.amble.cli.view;

import dev.amble.common.Internal;
import dev.amble.common.api.Explanation;
import dev.amble.common.api.TriedVersion;
import java.util.Iterator;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints what became of each picture, page and link. */
@Internal
public record WhyView(Terminal terminal) {
    private static final String INDENT = " ".repeat(10);

    /** Returns how many there were. */
    public long print(Stream<Explanation> explanations) {
        long count = 0;
        for (Iterator<Explanation> each = explanations.iterator(); each.hasNext(); count++) print(each.next());
        return count;
    }

    private void print(Explanation one) {
        String fate = one.fate().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        terminal.print(String.format(Locale.ROOT, "%-9s %s", fate, one.url()));
        if (one.rule() != null) terminal.print(INDENT + one.rule() + ": " + one.reason());
        if (one.page() != null && one.fate() != Explanation.Fate.KEPT) terminal.print(INDENT + "on " + one.page());
        for (TriedVersion version : one.versions()) {
            String result = version.result() != null ? version.result() : version.width() + "×" + version.height();
            terminal.print(INDENT + "→ " + version.url() + " (" + result + ")");
        }
        if (one.file() != null) terminal.print(INDENT + "saved as " + one.file());
    }
}
