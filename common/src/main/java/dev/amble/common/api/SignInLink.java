package dev.amble.common.api;

import dev.amble.common.Internal;
import java.time.Instant;

/** @param path below the frontier's address. It signs one browser in to the dashboard, once, until {@code expiresAt} */
@Internal
public record SignInLink(String path, Instant expiresAt) {}
