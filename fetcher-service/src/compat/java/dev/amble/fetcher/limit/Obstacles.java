package dev.amble.fetcher.limit;

/** @deprecated the fetcher now uses {@link Deferrals} */
@Deprecated
public final class Obstacles extends Deferrals {
    private Obstacles() {}
}
