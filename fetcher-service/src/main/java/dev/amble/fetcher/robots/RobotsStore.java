package dev.amble.fetcher.robots;

import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.Optional;

/** Where robots.txt outlives the fetcher that read it. */
public interface RobotsStore {
    record Copy(byte[] text, Instant fetchedAt, Instant expiresAt) {}

    /** Also a copy that has expired. */
    Optional<Copy> load(WebUrl url);

    void save(WebUrl url, Copy copy);
}
