package dev.amble.cli.stack;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "status",
        description = "Show the local stack's dashboard link, Kafka address, read-only database URLs and log.",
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
        if (state != HomeLock.State.SERVING) return 1;
        describe(new Wiring(home).endpoints(), out);
        out.println("  Token      in " + home.file(Wiring.TOKEN));
        return 0;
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
