package dev.amble.cli.stack;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "status",
        description = "Show the local stack's dashboard link, Kafka address, read-only database URLs, log and space.",
        footer = "%nThe exit status is 1 if it is not running.")
public final class StatusCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public Integer call() {
        Home home = Home.fromEnvironment();
        PrintWriter out = spec.commandLine().getOut();
        HomeLock.State state = HomeLock.of(home);
        String words = switch (state) {
            case VACANT -> "is not running. `amble up` starts it, and so does any command that needs it";
            case CHANGING -> "is starting or stopping. Its log is " + home.log();
            case SERVING -> "is running as process " + HomeLock.facts(home).getProperty("pid");
        };
        out.println("The local stack in " + home.root() + " " + words + ".");
        if (state == HomeLock.State.SERVING) {
            describe(new Wiring(home).endpoints(), out);
            out.println("  Token      in " + home.file(Wiring.TOKEN));
        }
        if (Files.isDirectory(home.file("bodies"))) out.println("  Space      " + SpaceInUse.of(home));
        return state == HomeLock.State.SERVING ? 0 : 1;
    }

    static void describe(Endpoints endpoints, PrintWriter out) {
        out.println("  Dashboard  " + endpoints.dashboard());
        out.println("  API        " + endpoints.api());
        out.println("  Kafka      " + endpoints.kafka());
        out.println("  SQL        " + endpoints.readOnlyJdbcUrl());
        out.println("             psql '" + endpoints.readOnlyPsqlUrl() + "'");
        out.println("  Log        " + endpoints.log());
    }
}
