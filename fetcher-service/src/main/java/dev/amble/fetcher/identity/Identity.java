package dev.amble.fetcher.identity;

import java.util.Map;

/**
 * The User-Agent, headers and cookie jar that a run sends with its requests.
 *
 * @param jar the name of the run's cookie jar
 */
public record Identity(String jar, String userAgent, Map<String, String> headers) {
    @Override
    public String toString() {
        return "Identity[secret]";
    }
}
