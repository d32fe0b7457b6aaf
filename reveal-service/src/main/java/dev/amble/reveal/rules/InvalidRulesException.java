package dev.amble.reveal.rules;

/** A mistake in a rule file. The message names the file, the line and the remedy. */
final class InvalidRulesException extends RuntimeException {
    InvalidRulesException(String message) {
        super(message);
    }
}
