package dev.amble.frontier.kind.records.store;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Document;
import dev.amble.common.text.Digests;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.kind.records.ListedEntry;
import dev.amble.frontier.ring.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The files of a job's records, among its known copies: each under the URL that named it, and under its path. */
record AttachedFiles(Turn turn, KnownCopies copies) {
    Optional<String> pathOf(WebUrl value) {
        if (turn.plan().job().options().full()) return Optional.empty();
        return copies.find(List.of(keyOf(UrlKey.text(value)))).values().stream()
                .findFirst()
                .map(Document::fileName);
    }

    /** @param file has its path for a name */
    void remember(WebUrl value, Document file) {
        copies.keep(Map.of(keyOf(UrlKey.text(value)), file, keyOf(requireNonNull(file.fileName())), file));
    }

    /** Makes items of a record's files, also of those that an earlier run fetched, so that its out folder has them. */
    void attach(ListedEntry record, List<String> paths, long number) {
        for (Document file :
                copies.find(paths.stream().map(this::keyOf).toList()).values()) {
            String path = requireNonNull(file.fileName());
            turn.attach(new Catch(
                    Digests.key(turn.plan().run(), path),
                    number,
                    file.url(),
                    record.url(),
                    file.body(),
                    requireNonNull(file.contentType()),
                    new Catch.File("", path)));
        }
    }

    private KnownCopies.Key keyOf(String name) {
        return new KnownCopies.Key(turn.plan().recordsAs(), Digests.key("attached", name));
    }
}
