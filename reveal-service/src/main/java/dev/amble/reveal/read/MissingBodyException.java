package dev.amble.reveal.read;

import dev.amble.common.store.BodyRef;

/** The store works but does not hold a body, so fetching it again will help. */
public final class MissingBodyException extends RuntimeException {
    MissingBodyException(BodyRef body, Throwable cause) {
        super("body " + body.sha256() + " is not in the store; do all services have the same AMBLE_STORE?", cause);
    }
}
