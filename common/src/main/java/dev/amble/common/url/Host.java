package dev.amble.common.url;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.apache.kafka.common.utils.Utils;

/** A host's lower-case name, without scheme or port. Requests are spaced for each host. */
public record Host(@JsonValue String name) {
    private static final Pattern LOOPBACK = Pattern.compile("(.+\\.)?localhost|127(\\.\\d{1,3}){3}|::1");

    /** The public suffix list takes microseconds to search, and the scope of every link depends on it. */
    private static final Cache<String, String> SITES =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Host {
        // The trailing dot of a fully qualified name would otherwise give one host two rate limits.
        name = (name.endsWith(".") ? name.substring(0, name.length() - 1) : name).toLowerCase(Locale.ROOT);
    }

    /** Parses a host that a user typed: a name, with or without a port, or any URL on it. */
    public static Optional<Host> typed(String text) {
        String bare = text.strip();
        String authority = bare.matches("[0-9A-Fa-f]*:[0-9A-Fa-f]*:[0-9A-Fa-f:.]*") ? "[" + bare + "]" : bare;
        return WebUrl.parse(bare.contains("://") ? bare : "http://" + authority)
                .map(WebUrl::host)
                .filter(host -> host.name().matches("[\\w.:-]+"));
    }

    /** The partition that Kafka's default partitioner picks for this host as a key. */
    public int partition(int partitions) {
        return Utils.toPositive(Utils.murmur2(name.getBytes(UTF_8))) % partitions;
    }

    /** The registrable domain, or the name itself where there is none, as for an IP address. */
    public String site() {
        return SITES.get(name, Host::siteOf);
    }

    private static String siteOf(String name) {
        HttpUrl url = new HttpUrl.Builder().scheme("http").host(name).build();
        return requireNonNullElse(url.topPrivateDomain(), name);
    }

    /** Whether the name itself says loopback. Nothing is resolved. */
    public boolean namesLoopback() {
        return LOOPBACK.matcher(name).matches();
    }

    @Override
    public String toString() {
        return name;
    }
}
