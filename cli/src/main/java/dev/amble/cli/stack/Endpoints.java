package dev.amble.cli.stack;

import java.net.URI;
import java.nio.file.Path;

/** Where a running local stack is reached. */
public record Endpoints(URI api, String token, String kafka, String readOnlyJdbcUrl, Path log) {
    /** A link that signs the owner in. */
    public URI dashboard() {
        return api.resolve("/login?token=" + token);
    }

    @Override
    public String toString() {
        return "the local stack at " + api;
    }
}
