package dev.amble.common.bus;

/** Kafka did not acknowledge a message. It may still arrive. */
public final class BusException extends RuntimeException {
    BusException(Throwable cause) {
        super("Kafka did not take a message: " + cause, cause);
    }
}
