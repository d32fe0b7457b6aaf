package dev.amble.cli.client;

/** The frontier gave no answer, or cannot give one at present. Asking again may help. */
public final class Outage extends Failure {
    Outage(String message) {
        super(FAILED, message);
    }
}
