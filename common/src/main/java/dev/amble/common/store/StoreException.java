package dev.amble.common.store;

/** The store is unreachable, full or read-only. That is never a site's fault, so it does not use up a retry. */
public final class StoreException extends RuntimeException {
    public StoreException(String message, Throwable cause) {
        super(message, cause);
    }
}
