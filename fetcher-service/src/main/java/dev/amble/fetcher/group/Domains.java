package dev.amble.fetcher.group;

import crawlercommons.domains.EffectiveTldFinder;
import dev.amble.common.url.Host;
import java.util.Optional;
import java.util.regex.Pattern;

/** Registrable domains by the ICANN part of the public suffix list, in which all the blogs of a platform are one. */
final class Domains {
    private static final Pattern ADDRESS = Pattern.compile("[\\d.]+|.*:.*");

    private Domains() {}

    /** Empty for an IP address. */
    static Optional<String> of(Host host) {
        String name = host.name();
        if (ADDRESS.matcher(name).matches()) return Optional.empty();
        String listed = EffectiveTldFinder.getAssignedDomain(name, /* strict= */ true, /* excludePrivate= */ true);
        if (listed != null) return Optional.of(listed);
        // The list's default rule: a suffix that it does not name is one label.
        return Optional.of(name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1));
    }

    /** Reads the list, which the first request should not wait for. */
    static void load() {
        EffectiveTldFinder.getInstance();
    }
}
