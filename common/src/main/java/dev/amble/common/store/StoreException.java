package dev.amble.common.store;

/** The store cannot be reached, is full or is read-only. It is never a site's fault, so it costs no try. */
public final class StoreException extends RuntimeException {
    public StoreException(String message, Throwable cause) {
        super(message, cause);
    }
}
