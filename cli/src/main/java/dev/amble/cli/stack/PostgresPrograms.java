package dev.amble.cli.stack;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the folder that holds {@code initdb}, {@code pg_ctl} and {@code postgres}. */
final class PostgresPrograms {
    private static final int OLDEST = 15;
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");
    /** Debian's, Red Hat's, Homebrew's and Postgres.app's, none of which is on the PATH. */
    private static final Map<String, String> INSTALLED = Map.of(
            "/usr/lib/postgresql", "",
            "/usr", "pgsql-",
            "/opt/homebrew/opt", "postgresql",
            "/usr/local/opt", "postgresql",
            "/Applications/Postgres.app/Contents/Versions", "");

    private PostgresPrograms() {}

    /** Prefers a suitable installed version. {@code major} is the version of the home's database, if there is one. */
    static Path find(PostgresAccount account, OptionalInt major, Consumer<String> say) throws IOException {
        String named = System.getenv().getOrDefault("AMBLE_POSTGRES", "");
        boolean portable = named.equals("portable");
        String wanted = "PostgreSQL " + (major.isPresent() ? major.getAsInt() : OLDEST + " or later");
        Predicate<Path> fits = bin -> {
            int found = majorOf(bin, account);
            return major.isPresent() ? found == major.getAsInt() : found >= OLDEST;
        };
        if (!named.isBlank() && !portable) {
            return Optional.of(Path.of(named).toAbsolutePath())
                    .filter(fits)
                    .orElseThrow(() -> new StackException(
                            "AMBLE_POSTGRES names %s, which holds no initdb, pg_ctl and postgres of %s that can be run."
                                    .formatted(named, wanted)));
        }
        Optional<Path> own =
                portable ? Optional.empty() : installed().filter(fits).findFirst();
        if (own.isPresent()) return own.get();
        if (major.orElse(PortablePostgres.MAJOR) == PortablePostgres.MAJOR) {
            Path bin = PortablePostgres.unpack(account.programs(), say);
            if (fits.test(bin)) return bin;
        }
        throw new StackException(
                "This home needs %s, and found none that runs. Install it, or name its bin folder in AMBLE_POSTGRES."
                        .formatted(wanted));
    }

    private static Stream<Path> installed() {
        Stream<Path> known = INSTALLED.entrySet().stream()
                .flatMap(place -> Stream.ofNullable(
                                new File(place.getKey()).listFiles((parent, name) -> name.startsWith(place.getValue())))
                        .flatMap(Stream::of))
                .map(folder -> folder.toPath().resolve("bin"))
                .sorted(Comparator.reverseOrder());
        return Stream.concat(ExternalProgram.onPath("postgres").map(Path::getParent), known);
    }

    /** Zero if the account cannot run it. */
    private static int majorOf(Path bin, PostgresAccount account) {
        if (!Stream.of("initdb", "pg_ctl").map(bin::resolve).allMatch(Files::isExecutable)) return 0;
        Matcher version = VERSION.matcher(
                account.run(bin.resolve("postgres").toString(), "--version").output());
        return version.find() ? Integer.parseInt(version.group(1)) : 0;
    }
}
