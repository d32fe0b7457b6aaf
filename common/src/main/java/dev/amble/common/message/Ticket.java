package dev.amble.common.message;

/** One release of a task. Any success wins, but a failure or deferral counts only for the current release. */
public record Ticket(long task, int release) {}
