package dev.amble.fetcher.group;

import crawlercommons.domains.EffectiveTldFinder;
import dev.amble.common.url.Host;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds a host's registrable domain by the ICANN part of the public suffix list, so a blog platform counts as one
 * domain.
 */
final class RegistrableDomains {
    private static final Pattern ADDRESS = Pattern.compile("[\\d.]+|.*:.*");

    private RegistrableDomains() {}

    /** Empty for an IP address. */
    static Optional<String> of(Host host) {
        String name = host.name();
        if (ADDRESS.matcher(name).matches()) return Optional.empty();
        String listed = EffectiveTldFinder.getAssignedDomain(name, /* strict= */ true, /* excludePrivate= */ true);
        if (listed != null) return Optional.of(listed);
        // The list's default rule: a suffix that it does not name is one label.
        return Optional.of(name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1));
    }

    /** Loads the list ahead of the first request. */
    static void load() {
        EffectiveTldFinder.getInstance();
    }
}
