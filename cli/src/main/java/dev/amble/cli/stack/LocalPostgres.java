package dev.amble.cli.stack;

import dev.amble.cli.stack.Wiring.Port;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Consumer;

/** A home's PostgreSQL: durable, on loopback only, and closed to anyone without the password. */
final class LocalPostgres {
    /** A killed server's backends keep its shared memory until they notice, which stops a new server from starting. */
    private static final Duration LINGERING = Duration.ofSeconds(10);

    private final Home home;
    private final Wiring wiring;
    private final Path folder;

    LocalPostgres(Home home, Wiring wiring) {
        this.home = home;
        this.wiring = wiring;
        this.folder = home.folder("postgres");
    }

    void start(Consumer<String> say) {
        try {
            PostgresAccount account = PostgresAccount.of(folder);
            account.own(folder);
            OptionalInt major = major();
            Path bin = PostgresPrograms.find(account, major, say);
            if (major.isEmpty()) initialize(account, bin);
            launch(account, bin);
            createDatabase();
        } catch (IOException e) {
            throw home.unusable(e);
        } catch (SQLException e) {
            throw new StackException(
                    "The local PostgreSQL in %s refused Amble: %s".formatted(folder, e.getMessage()), e);
        }
    }

    private OptionalInt major() throws IOException {
        Path version = folder.resolve("data/PG_VERSION");
        if (!Files.exists(version)) return OptionalInt.empty();
        return OptionalInt.of(Integer.parseInt(Files.readString(version).strip()));
    }

    /** Uses a temporary folder, so that a first start that is killed leaves no half-made database. */
    private void initialize(PostgresAccount account, Path bin) throws IOException {
        String draft = "draft-" + UUID.randomUUID();
        Path password = Files.writeString(Files.createTempFile(folder, "password", ""), wiring.ownerPassword());
        try {
            account.own(password);
            account.run(
                            bin.resolve("initdb").toString(),
                            "--pgdata=" + account.path(draft),
                            "--username=" + Wiring.OWNER,
                            "--pwfile=" + account.path(password.getFileName().toString()),
                            "--auth=scram-sha-256",
                            "--encoding=UTF8",
                            "--locale=C")
                    .orFail("Cannot make the local database");
            Files.move(folder.resolve(draft), folder.resolve("data"), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.delete(password);
        }
    }

    /** pg_ctl gives the server a session of its own, so Ctrl-C does not end it before the services have drained. */
    private void launch(PostgresAccount account, Path bin) throws IOException {
        Path log = folder.resolve("postgres.log");
        String options = String.join(
                " ",
                new PostgresProcess(home).identifyingOption(),
                "--listen_addresses=" + Wiring.LOOPBACK,
                "--port=" + wiring.port(Port.POSTGRES),
                "--unix_socket_directories=",
                "--max_connections=200",
                "--shared_buffers=256MB",
                "--max_wal_size=2GB",
                "--jit=off",
                "--idle_in_transaction_session_timeout=60s",
                // Clients report their own errors, and a logged statement could hold a secret.
                "--log_min_messages=log",
                "--log_min_error_statement=panic",
                "--log_checkpoints=off");
        Files.deleteIfExists(log);
        boolean started = Polling.until(
                LINGERING,
                () -> account.run(
                                bin.resolve("pg_ctl").toString(),
                                "start",
                                "--pgdata=" + account.path("data"),
                                "--log=" + account.path("postgres.log"),
                                "--timeout=" + LocalStack.LONGEST_START.toSeconds(),
                                "--options=" + options)
                        .succeeded());
        if (!started) throw new StackException("The local PostgreSQL did not start. " + log + " says why.");
    }

    private void createDatabase() throws SQLException {
        try (Connection connection =
                        DriverManager.getConnection(wiring.jdbcUrl("postgres"), Wiring.OWNER, wiring.ownerPassword());
                Statement sql = connection.createStatement()) {
            if (!sql.executeQuery("select from pg_database where datname = '" + Wiring.DATABASE + "'")
                    .next()) {
                sql.execute("create database " + Wiring.DATABASE);
            }
        }
    }
}
