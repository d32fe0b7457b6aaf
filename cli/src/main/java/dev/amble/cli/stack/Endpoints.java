package dev.amble.cli.stack;

import java.net.URI;
import java.nio.file.Path;

/** Where a running local stack is reached. */
public record Endpoints(URI api, String token, String kafka, String readOnlyJdbcUrl, Path log) {
    /** A link that signs the owner in. */
    public URI dashboard() {
        return api.resolve("/login?token=" + token);
    }

    /** The same login as {@link #readOnlyJdbcUrl}, for libpq. The role's own search path is {@code history}. */
    String readOnlyPsqlUrl() {
        return readOnlyJdbcUrl.replaceFirst("^jdbc:", "").replaceFirst("&currentSchema=\\w+", "");
    }

    @Override
    public String toString() {
        return "the local stack at " + api;
    }
}
