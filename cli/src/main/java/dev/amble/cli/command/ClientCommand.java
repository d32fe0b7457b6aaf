package dev.amble.cli.command;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Server;
import dev.amble.cli.stack.Home;
import dev.amble.cli.stack.LocalStack;
import dev.amble.cli.view.Terminal;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What all commands that talk to a frontier share. */
public abstract class ClientCommand implements Callable<Integer> {
    public static final String SERVER_HELP =
            "Use this frontier (or AMBLE_SERVER), with the token in AMBLE_TOKEN, instead of the local stack.";

    static final String RUN_HELP = "A run's id, the start of one, or `last`.";
    static final String REPLAY_HELP = "Answer every request from what this earlier run captured, and send none.";
    static final String EXAMPLES = "%nExamples:%n";

    @Option(order = 3, names = "--json", description = "Print the result as JSON on standard output.")
    boolean json;

    @Option(order = 3, names = "--server", paramLabel = "URL", description = SERVER_HELP)
    @Nullable
    String server;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    private @Nullable Terminal terminal;

    Terminal terminal() {
        if (terminal == null) terminal = Terminal.of(spec.commandLine());
        return terminal;
    }

    Server server() {
        String token = System.getenv().getOrDefault("AMBLE_TOKEN", "");
        for (CommandSpec command = spec; command != null; command = command.parent()) {
            OptionSpec option = command.findOption("--server");
            String typed = option == null ? null : option.getValue();
            if (typed != null) return Server.Remote.of(typed, true, token);
        }
        String configured = System.getenv().getOrDefault("AMBLE_SERVER", "");
        return configured.isBlank()
                ? new Server.Local(Home.fromEnvironment())
                : Server.Remote.of(configured, false, token);
    }

    /** Starts the local stack if needed, which is slow, so check the arguments first. */
    Api connect() {
        Server chosen = server();
        if (chosen instanceof Server.Local local) LocalStack.ensureRunning(local.home(), terminal()::say);
        return new Api(chosen);
    }

    /** Prints the result as JSON or as text, and returns the exit status for success. */
    int answer(Object result, Runnable inWords) {
        if (json) {
            terminal().printJson(result);
        } else {
            inWords.run();
        }
        return 0;
    }
}
