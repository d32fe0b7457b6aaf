package dev.amble.fetcher.robots;

import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.Optional;

/** Stores downloaded robots.txt files for all fetchers. */
public interface RobotsStore {
    record Copy(byte[] text, Instant fetchedAt, Instant expiresAt) {}

    /** Returns expired copies too. */
    Optional<Copy> load(WebUrl url);

    void save(WebUrl url, Copy copy);
}
