package dev.amble.cli.command;

import dev.amble.cli.client.Failure;
import dev.amble.cli.client.Server;
import dev.amble.cli.stack.Endpoints;
import dev.amble.cli.stack.LocalStack;
import dev.amble.common.Internal;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Internal
@Command(
        name = "open",
        header = "Open the dashboard in your browser, signed in.",
        description = "%nStarts the local stack if need be. BROWSER names another program than the system's.%n")
public final class OpenCommand extends ClientCommand {
    @Option(names = "--print", description = "Only print the link, which works once and for five minutes.")
    boolean print;

    @Override
    public Integer call() {
        // Not the token itself, since other users of this machine can read a program's arguments.
        String path = connect().signInLink().path();
        String link = address(server()) + path;
        if (print || json) return answer(Map.of("link", link), () -> terminal().print(link));
        terminal()
                .say(
                        opens(link)
                                ? "The dashboard is opening in your browser. If it does not, use this link within five minutes:"
                                : "No browser could be started. Use this link within five minutes:");
        terminal().print(link);
        return 0;
    }

    private static String address(Server server) {
        if (server instanceof Server.Local local) {
            Endpoints stack =
                    LocalStack.running(local.home()).orElseThrow(() -> Failure.of("the local stack has stopped"));
            return stack.api().resolve("/").toString().replaceFirst("/$", "");
        }
        return ((Server.Remote) server).base().toString();
    }

    /** Some openers hand the link over and end, and others last as long as the browser. */
    private static boolean opens(String link) {
        String named = System.getenv().getOrDefault("BROWSER", "").strip();
        String usual = System.getProperty("os.name").startsWith("Mac") ? "open" : "xdg-open";
        try {
            Process opener = new ProcessBuilder(named.isEmpty() ? usual : named, link)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return !opener.waitFor(2, TimeUnit.SECONDS) || opener.exitValue() == 0;
        } catch (IOException missing) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
