package dev.amble.cli.command;

import dev.amble.cli.view.WhyView;
import dev.amble.common.Internal;
import dev.amble.common.api.Explanation;
import dev.amble.common.job.Seeds;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "why",
        header = "Say what became of each picture, page and link of a run.",
        description =
                "%nEach has the rule that decided. For a picture, `amble images --keep RULE` turns that rule off.%n",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {"  amble why last", "  amble why last sunset.jpg"})
@Internal
public final class WhyCommand extends ClientCommand {
    @Parameters(index = "0", paramLabel = "RUN", description = RUN_HELP)
    String run = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "TEXT", description = "Only those whose address holds this.")
    String text = "";

    @Override
    public Integer call() {
        String wanted = Seeds.visible(text).strip();
        Stream<Explanation> explanations = connect().why(run, wanted);
        if (json) {
            terminal().printJson(explanations.toList());
        } else if (new WhyView(terminal()).print(explanations) == 0) {
            terminal()
                    .say(
                            wanted.isEmpty()
                                    ? "The run has seen nothing yet."
                                    : "The run saw no address that holds " + Hints.quoted(wanted)
                                            + ". Try a shorter part of it, or the page that links to it.");
        }
        return 0;
    }
}
