package dev.amble.cli.stack;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "down", description = "Stop the local stack. Unfinished runs go on when it starts again.")
public final class DownCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public void run() {
        boolean stopped = LocalStack.stop(Home.fromEnvironment());
        spec.commandLine()
                .getOut()
                .println(stopped ? "The local stack has stopped." : "The local stack is not running.");
    }
}
