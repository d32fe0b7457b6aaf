package dev.amble.cli.stack;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "up",
        description = "Run the local stack in the foreground, until Ctrl-C or `amble down`.",
        footer = "%nOther commands start it by themselves. It keeps everything in AMBLE_HOME (~/.amble).")
public final class UpCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(
            names = "--without",
            paramLabel = "SERVICE",
            split = ",",
            description = "Leave a service to `amble replica`: ${COMPLETION-CANDIDATES}.")
    private List<Service> without = new ArrayList<>();

    @Option(names = "--on-demand", hidden = true, description = "Say only what goes wrong, and stop when idle.")
    private boolean onDemand;

    @Override
    public Integer call() throws InterruptedException {
        Home home = Home.fromEnvironment().create();
        HomeLock homeLock = HomeLock.claim(home, LocalStack.settings())
                .orElseThrow(() -> new StackException(
                        "A stack is already running in " + home.root() + ". Use it, or stop it with `amble down`."));
        say("Starting Kafka, PostgreSQL and the services in " + home.root());
        Logs.toFile(home.log());
        Set<Service> services = EnumSet.allOf(Service.class);
        services.removeAll(without);
        // The lock is held until the process ends, so that the next stack finds the ports and files free.
        var stack = new Stack(home, homeLock, services, this::say);
        Runtime.getRuntime().addShutdownHook(new Thread(stack::close, "stack"));
        Endpoints endpoints = stack.open();
        if (!onDemand) {
            PrintWriter out = spec.commandLine().getOut();
            StatusCommand.describe(endpoints, out);
            out.println("Amble is ready. Ctrl-C stops it.");
            out.flush();
        }
        stack.keep(onDemand);
        return 0;
    }

    private void say(String line) {
        if (!onDemand) spec.commandLine().getErr().println(line);
    }
}
