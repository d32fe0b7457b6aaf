package dev.amble.frontier.trap;

import dev.amble.common.message.Finding;
import dev.amble.common.url.WebUrl;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** @deprecated the frontier now uses {@link TrapDetector} */
@Deprecated
public final class Scout {
    private final TrapDetector detector;
    private final int pagesWithoutNews;

    @FunctionalInterface
    public interface Memory {
        /** Remembers these, and returns those that it did not know. */
        Set<UUID> firstSeen(Collection<UUID> keys);
    }

    public Scout(WebUrl url, Finding.Page page, @Nullable Trail arrival, Ruts ruts, Memory memory) {
        detector = new TrapDetector(url, page, arrival);
        List<UUID> keys = detector.contentKeys();
        pagesWithoutNews = detector.score(keys.isEmpty() ? Set.of() : memory.firstSeen(keys), ruts.scores);
    }

    public @Nullable Trail trailTo(WebUrl link) {
        return detector.trailTo(link, pagesWithoutNews).orElse(null);
    }
}
