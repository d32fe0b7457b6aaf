package dev.amble.frontier.backlog;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.task.Errand;
import java.util.ArrayList;
import java.util.List;

/** Errands that follow each other in a queue and differ only in their URL. One row of the backlog holds them. */
final class BacklogRow {
    /** Taking one link reads its whole row. */
    private static final int LARGEST = 50;

    private final Errand first;
    private final List<String> otherUrls = new ArrayList<>();

    BacklogRow(Errand first) {
        this.first = first;
    }

    static BacklogRow read(String first, String otherUrls) {
        var bundle = new BacklogRow(Json.read(first, Errand.class));
        otherUrls.lines().forEach(bundle.otherUrls::add);
        return bundle;
    }

    /** Returns false when the errand needs a bundle of its own. */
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
