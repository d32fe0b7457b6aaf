package dev.amble.cli.stack;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;

/** A home's ports and secrets. They survive a restart, so that replicas and watching clients find the stack again. */
public final class Wiring {
    public static final String OWNER = "amble";
    public static final String READER = "amble_reader";
    static final String LOOPBACK = "127.0.0.1";
    static final String DATABASE = "amble";
    private static final String PORTS = "ports.properties";
    static final String TOKEN = "token";
    private static final String OWNER_PASSWORD = "database-password";
    private static final String READER_PASSWORD = "reader-password";

    enum Port {
        API,
        KAFKA,
        CONTROLLER,
        POSTGRES;

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Home home;
    private final Properties ports;

    /** Reads the values that the home's stack last chose. */
    public Wiring(Home home) {
        this.home = home;
        this.ports = home.read(PORTS);
    }

    /** Keeps the stored values, except for ports that another program has taken since. */
    static Wiring choose(Home home) {
        var random = new SecureRandom();
        for (String secret : List.of(TOKEN, OWNER_PASSWORD, READER_PASSWORD)) {
            if (Files.exists(home.file(secret))) continue;
            byte[] bytes = new byte[24];
            random.nextBytes(bytes);
            home.write(secret, HexFormat.of().formatHex(bytes) + "\n");
        }
        var before = new Wiring(home);
        Map<String, String> chosen = new HashMap<>();
        for (Port use : Port.values()) {
            // Stay below the ephemeral port range, where an outgoing connection could take the port between two starts.
            int port = IntStream.concat(IntStream.of(before.port(use)), random.ints(100, 20_000, 32_000))
                    .filter(each -> !chosen.containsValue(String.valueOf(each)) && isFree(each))
                    .findFirst()
                    .orElseThrow(() -> new StackException("Found no port to listen on. Is " + LOOPBACK + " up?"));
            chosen.put(use.key(), String.valueOf(port));
        }
        home.write(PORTS, chosen);
        return new Wiring(home);
    }

    static boolean isFree(int port) {
        if (port < 1 || port > 65_535) return false;
        try (var socket = new ServerSocket()) {
            socket.setReuseAddress(true);
            socket.bind(new InetSocketAddress(InetAddress.getAllByName(LOOPBACK)[0], port));
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    public Endpoints endpoints() {
        return new Endpoints(
                URI.create("http://" + address(Port.API)),
                token(),
                address(Port.KAFKA),
                jdbcUrl() + "?user=" + READER + "&password=" + readerPassword() + "&currentSchema=history",
                home.log());
    }

    public String jdbcUrl() {
        return jdbcUrl(DATABASE);
    }

    String jdbcUrl(String database) {
        return "jdbc:postgresql://" + address(Port.POSTGRES) + "/" + database;
    }

    public String ownerPassword() {
        return secret(OWNER_PASSWORD);
    }

    String readerPassword() {
        return secret(READER_PASSWORD);
    }

    String token() {
        return secret(TOKEN);
    }

    String address(Port use) {
        return LOOPBACK + ":" + port(use);
    }

    /** Zero if the file names none. */
    int port(Port use) {
        String port = ports.getProperty(use.key(), "").strip();
        return port.matches("\\d{1,5}") ? Integer.parseInt(port) : 0;
    }

    private String secret(String name) {
        try {
            return Files.readString(home.file(name)).strip();
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }
}
