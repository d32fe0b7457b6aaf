package dev.amble.common.message;

/**
 * Identifies one dispatch of a task. A success counts from any dispatch, a failure or deferral only from the current
 * one.
 */
public record Ticket(long task, int release) {}
