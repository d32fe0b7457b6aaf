package dev.amble.frontier.task;

import java.time.Instant;

/** @param what completes "waiting for ..." */
public record Wait(Instant until, String what) {}
