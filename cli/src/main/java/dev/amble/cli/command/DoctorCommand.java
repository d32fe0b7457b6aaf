package dev.amble.cli.command;

import dev.amble.cli.client.Failure;
import dev.amble.cli.client.Server;
import dev.amble.cli.stack.StackException;
import dev.amble.common.Internal;
import dev.amble.common.api.Diagnosis;
import dev.amble.common.api.Diagnosis.Check;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        header = "Check Kafka, Postgres, the store, the browser and the leases, and name each remedy.",
        footer = "%nThe exit status is 1 if a check failed. A warning does not count.")
@Internal
public final class DoctorCommand extends ClientCommand {
    @Override
    public Integer call() {
        Diagnosis diagnosis = diagnose(server());
        answer(diagnosis, () -> diagnosis.checks().forEach(this::print));
        return diagnosis.healthy() ? 0 : Failure.FAILED;
    }

    /** The frontier runs the checks, so its own absence is the only one that can be made here. */
    private Diagnosis diagnose(Server server) {
        try {
            return connect().doctor();
        } catch (Failure | StackException e) {
            String remedy = server instanceof Server.Local
                    ? "Run `amble down` and then `amble up`, which says what it is waiting for."
                    : "Check the address, AMBLE_TOKEN, and that the frontier is as new as this command. One that"
                            + " does not listen may be waiting for Kafka or Postgres: its log says so.";
            return Diagnosis.of(List.of(Check.failed("frontier", String.valueOf(e.getMessage()), remedy)));
        }
    }

    private void print(Check check) {
        terminal().print("%-7s  %-8s  %s".formatted(check.status(), check.name(), check.detail()));
        if (check.remedy() != null) terminal().print(" ".repeat(19) + check.remedy());
    }
}
