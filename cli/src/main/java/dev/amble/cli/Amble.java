package dev.amble.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.command.CancelCommand;
import dev.amble.cli.command.CheckCommand;
import dev.amble.cli.command.ClientCommand;
import dev.amble.cli.command.CompareCommand;
import dev.amble.cli.command.DeleteCommand;
import dev.amble.cli.command.DemoCommand;
import dev.amble.cli.command.DoctorCommand;
import dev.amble.cli.command.DraftCommand;
import dev.amble.cli.command.ExportCommand;
import dev.amble.cli.command.FilesCommand;
import dev.amble.cli.command.HostsCommand;
import dev.amble.cli.command.ImagesCommand;
import dev.amble.cli.command.JobsCommand;
import dev.amble.cli.command.MendCommand;
import dev.amble.cli.command.OpenCommand;
import dev.amble.cli.command.PagesCommand;
import dev.amble.cli.command.PauseCommand;
import dev.amble.cli.command.ResumeCommand;
import dev.amble.cli.command.RetryCommand;
import dev.amble.cli.command.RunCommand;
import dev.amble.cli.command.RunsCommand;
import dev.amble.cli.command.ShowCommand;
import dev.amble.cli.command.SqlCommand;
import dev.amble.cli.command.StoreCommand;
import dev.amble.cli.command.WatchCommand;
import dev.amble.cli.command.WhyCommand;
import dev.amble.cli.stack.DownCommand;
import dev.amble.cli.stack.ReplicaCommand;
import dev.amble.cli.stack.StackException;
import dev.amble.cli.stack.StatusCommand;
import dev.amble.cli.stack.UpCommand;
import dev.amble.cli.view.Terminal;
import dev.amble.common.job.InvalidJobException;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code amble} command. */
@Command(
        name = "amble",
        description = "Collects original images, pages and records from websites, as fast as good manners allow.",
        versionProvider = Amble.Version.class,
        subcommands = {
            DemoCommand.class,
            OpenCommand.class,
            ImagesCommand.class,
            FilesCommand.class,
            PagesCommand.class,
            RunCommand.class,
            DraftCommand.class,
            CheckCommand.class,
            MendCommand.class,
            JobsCommand.class,
            RunsCommand.class,
            ShowCommand.class,
            WhyCommand.class,
            WatchCommand.class,
            PauseCommand.class,
            ResumeCommand.class,
            CancelCommand.class,
            RetryCommand.class,
            CompareCommand.class,
            ExportCommand.class,
            DeleteCommand.class,
            StoreCommand.class,
            HostsCommand.class,
            SqlCommand.class,
            StatusCommand.class,
            DoctorCommand.class,
            UpCommand.class,
            ReplicaCommand.class,
            DownCommand.class,
            AutoComplete.GenerateCompletion.class,
            CommandLine.HelpCommand.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  amble demo",
            "  amble open",
            "  amble images https://example.com/gallery --limit 30 --out photos",
            "  amble pages https://example.com --out site",
            "  amble show last",
            "",
            "Exit status: 0 complete or detached, 2 wrong usage or an invalid job, else 1."
        })
public final class Amble {
    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(names = "--server", paramLabel = "URL", description = ClientCommand.SERVER_HELP)
    @Nullable
    String server;

    public static void main(String[] arguments) {
        // Load Jackson's classes on another thread while picocli reads its annotations, to start faster.
        var warming = new Thread(Api::warmUp, "warm-up");
        warming.setDaemon(true);
        warming.start();
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        var line = new CommandLine(new Amble());
        giveHelp(line);
        return line.setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setParameterExceptionHandler(Amble::misused)
                .setExecutionExceptionHandler(Amble::failed);
    }

    private static void giveHelp(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true);
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .order(Integer.MAX_VALUE)
                    .description("Show this help.")
                    .build());
        }
        command.getSubcommands().values().forEach(Amble::giveHelp);
    }

    private static int misused(ParameterException mistake, String[] arguments) {
        CommandLine command = mistake.getCommandLine();
        if (arguments.length == 0) {
            command.usage(command.getErr());
        } else {
            List<String> near =
                    mistake instanceof UnmatchedArgumentException unknown ? unknown.getSuggestions() : List.of();
            Terminal.of(command)
                    .say("amble: %s. %sSee `%s --help`."
                            .formatted(
                                    mistake.getMessage(),
                                    near.isEmpty() ? "" : "Did you mean " + near.get(0) + "? ",
                                    command.getCommandSpec().qualifiedName()));
        }
        return Failure.USAGE;
    }

    private static int failed(Exception fault, CommandLine command, ParseResult parsed) {
        boolean foreseen =
                fault instanceof Failure || fault instanceof InvalidJobException || fault instanceof StackException;
        Terminal.of(command).say("amble: " + (foreseen ? fault.getMessage() : fault + " (AMBLE_DEBUG=1 shows where)"));
        if (System.getenv("AMBLE_DEBUG") != null) fault.printStackTrace(command.getErr());
        if (fault instanceof Failure failure) return failure.exitStatus();
        return fault instanceof InvalidJobException ? Failure.USAGE : Failure.FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "amble " + requireNonNullElse(Amble.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
