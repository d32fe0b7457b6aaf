package dev.amble.frontier.web.export;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.offline.SavedPage;
import java.io.IOException;
import java.util.Optional;

/** Parses the saved pages and style sheets that are small enough to be held in memory. */
record StoredPages(BodyStore store) {
    static final long LARGEST = 8_000_000;

    static boolean isPage(Item item) {
        return item.kind() == Recipe.Kind.PAGES;
    }

    Optional<SavedPage> page(Item item) throws IOException {
        if (!isPage(item) || item.bytes() > LARGEST) return Optional.empty();
        return Optional.of(SavedPage.parse(store.open(item.body()), WebUrl.stored(item.url()), item.mediaType()));
    }

    Optional<Text> styleSheet(Item item) throws IOException {
        boolean css = requireNonNullElse(item.mediaType(), "").startsWith("text/css");
        if (!css || item.bytes() == 0 || item.bytes() > LARGEST) return Optional.empty();
        return Optional.of(Text.decode(store.open(item.body()), item.mediaType()));
    }
}
