package dev.amble.cli.stack;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replica", description = "Run one more process of a service, which joins the local stack.")
public final class ReplicaCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(paramLabel = "SERVICE", description = "One of: ${COMPLETION-CANDIDATES}.")
    @SuppressWarnings("NullAway.Init")
    private Service service;

    @Override
    public Integer call() throws InterruptedException {
        Home home = Home.fromEnvironment();
        Polling.until(LocalStack.LONGEST_START, () -> HomeLock.of(home) != HomeLock.State.CHANGING);
        if (LocalStack.running(home).isEmpty()) {
            throw new StackException("No stack is running in " + home.root() + ". Start one with `amble up`.");
        }
        Logs.toStandardError();
        spec.commandLine().getOut().println(LocalService.join(service, home));
        spec.commandLine().getOut().flush();
        Thread.currentThread().join();
        return 0;
    }
}
