package dev.amble.frontier.backlog;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.task.Errand;
import java.util.ArrayList;
import java.util.List;

/** One row of the backlog: consecutive errands of a queue that differ only in their URL. */
final class BacklogRow {
    /** Kept small, since taking one link reads its whole row. */
    private static final int LARGEST = 50;

    private final Errand first;
    private final List<String> otherUrls = new ArrayList<>();

    BacklogRow(Errand first) {
        this.first = first;
    }

    static BacklogRow read(String first, String otherUrls) {
        var row = new BacklogRow(Json.read(first, Errand.class));
        otherUrls.lines().forEach(row.otherUrls::add);
        return row;
    }

    /** Returns false when the errand needs a new row. */
    boolean add(Errand errand) {
        return size() < LARGEST
                && errand.equals(first.at(errand.url()))
                && otherUrls.add(errand.url().toString());
    }

    Errand get(int index) {
        return index == 0 ? first : first.at(WebUrl.stored(otherUrls.get(index - 1)));
    }

    int size() {
        return 1 + otherUrls.size();
    }

    String first() {
        return Json.write(first);
    }

    String otherUrls() {
        return String.join("\n", otherUrls);
    }
}
